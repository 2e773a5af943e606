#include "threads/wakeup.h"

#include "base/platform.h"

void wakeup_init(Wakeup *wakeup)
{
    pthread_mutex_init(&wakeup->lock, NULL);
    platform_cond_init(&wakeup->cond);
    wakeup->interrupted = false;
    wakeup->posted = false;
}

void wakeup_free(Wakeup *wakeup)
{
    pthread_cond_destroy(&wakeup->cond);
    pthread_mutex_destroy(&wakeup->lock);
}

void wakeup_post(Wakeup *wakeup)
{
    if (!atomic_exchange(&wakeup->posted, true))
        wakeup_interrupt(wakeup);
}

void wakeup_interrupt(Wakeup *wakeup)
{
    pthread_mutex_lock(&wakeup->lock);
    wakeup->interrupted = true;
    pthread_mutex_unlock(&wakeup->lock);
    pthread_cond_signal(&wakeup->cond);
}

bool wakeup_take(Wakeup *wakeup)
{
    return atomic_exchange(&wakeup->posted, false);
}

void wakeup_wait(Wakeup *wakeup, Nanos patience)
{
    pthread_mutex_lock(&wakeup->lock);
    if (!wakeup->interrupted)
        platform_cond_wait(&wakeup->cond, &wakeup->lock,
                           patience == NANOS_FOREVER ? patience : clock_now() + patience);
    wakeup->interrupted = false;
    pthread_mutex_unlock(&wakeup->lock);
}
