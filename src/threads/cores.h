/* The processor's cores. Any thread. */
#ifndef THREADS_CORES_H
#define THREADS_CORES_H

#include <stdbool.h>
#include <stdint.h>

/* How many this process may run on; at least 1. */
int32_t cores_usable(void);
/* Keeps the calling thread to one of them, counting from 0 and wrapping round. */
bool cores_pin(int32_t index);
/* Has the calling thread yield to the main one when they want the same core. It is for good, and
 * does nothing on the main thread itself. */
void cores_give_way(void);

#endif
