#include "threads/bell.h"

#include "base/platform.h"

void bell_init(Bell *bell)
{
    pthread_mutex_init(&bell->lock, NULL);
    platform_cond_init(&bell->cond);
    bell->nudged = false;
    bell->rung = false;
}

void bell_free(Bell *bell)
{
    pthread_cond_destroy(&bell->cond);
    pthread_mutex_destroy(&bell->lock);
}

void bell_ring(Bell *bell)
{
    if (!atomic_exchange(&bell->rung, true))
        bell_nudge(bell);
}

void bell_nudge(Bell *bell)
{
    pthread_mutex_lock(&bell->lock);
    bell->nudged = true;
    pthread_mutex_unlock(&bell->lock);
    pthread_cond_signal(&bell->cond);
}

bool bell_answer(Bell *bell)
{
    return atomic_exchange(&bell->rung, false);
}

void bell_wait(Bell *bell, Nanos patience)
{
    pthread_mutex_lock(&bell->lock);
    if (!bell->nudged)
        platform_cond_wait(&bell->cond, &bell->lock,
                           patience == NANOS_FOREVER ? patience : clock_now() + patience);
    bell->nudged = false;
    pthread_mutex_unlock(&bell->lock);
}
