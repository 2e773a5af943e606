/* Wakes one sleeping thread. Any thread may ring; one at a time may listen. */
#ifndef THREADS_BELL_H
#define THREADS_BELL_H

#include "base/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t cond;
    bool nudged;
    atomic_bool rung;
} Bell;

void bell_init(Bell *bell);
void bell_free(Bell *bell);

/* Rings that have not been answered count as one. */
void bell_ring(Bell *bell);
/* Ends a wait without ringing. */
void bell_nudge(Bell *bell);
/* Whether it has been rung since the last answer. */
bool bell_answer(Bell *bell);
/* Sleeps until a ring or a nudge, or for `patience`. It may end early. */
void bell_wait(Bell *bell, Nanos patience);

#endif
