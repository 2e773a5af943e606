/* Wakes one sleeping thread. Any thread may post; one at a time may wait. */
#ifndef THREADS_WAKEUP_H
#define THREADS_WAKEUP_H

#include "base/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t cond;
    bool interrupted;
    atomic_bool posted;
} Wakeup;

void wakeup_init(Wakeup *wakeup);
void wakeup_free(Wakeup *wakeup);

/* Posts that have not been taken yet count as one. */
void wakeup_post(Wakeup *wakeup);
/* Ends a wait without posting. */
void wakeup_interrupt(Wakeup *wakeup);
/* Whether there has been a post since the last call. */
bool wakeup_take(Wakeup *wakeup);
/* Sleeps until a post or an interrupt, or for `patience`. It may end early. */
void wakeup_wait(Wakeup *wakeup, Nanos patience);

#endif
