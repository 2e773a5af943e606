#include "threads/bell.h"

void bell_init(Bell *bell)
{
    sem_init(&bell->wakings, 0, 0);
    bell->rung = false;
}

void bell_free(Bell *bell)
{
    sem_destroy(&bell->wakings);
}

void bell_ring(Bell *bell)
{
    if (!atomic_exchange(&bell->rung, true))
        bell_nudge(bell);
}

void bell_nudge(Bell *bell)
{
    sem_post(&bell->wakings);
}

bool bell_answer(Bell *bell)
{
    return atomic_exchange(&bell->rung, false);
}

void bell_wait(Bell *bell, Nanos patience)
{
    if (patience == NANOS_FOREVER) {
        sem_wait(&bell->wakings);
        return;
    }
    const struct timespec until = clock_timespec(clock_read(CLOCK_REALTIME) + patience);
    sem_timedwait(&bell->wakings, &until);
}
