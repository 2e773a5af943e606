/* Wakes one sleeping thread. Any thread may ring; one at a time may listen. */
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

/* Rings that have not been answered count as one. */
void wakeup_post(Wakeup *wakeup);
/* Ends a wait without ringing. */
void wakeup_interrupt(Wakeup *wakeup);
/* Whether it has been rung since the last answer. */
bool wakeup_take(Wakeup *wakeup);
/* Sleeps until a ring or a nudge, or for `patience`. It may end early. */
void wakeup_wait(Wakeup *wakeup, Nanos patience);

#endif
