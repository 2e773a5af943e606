/* The few things that pthreads leaves to its user. */
#include "threads/guard.h"
#include "threads/internal.h"

#ifdef __linux__
#include <sys/prctl.h>
#endif

void cond_init_monotonic(pthread_cond_t *cond)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(cond, &attributes);
    pthread_condattr_destroy(&attributes);
}

void cond_wait_until(pthread_cond_t *cond, pthread_mutex_t *lock, Nanos deadline)
{
    if (deadline == NANOS_FOREVER) {
        pthread_cond_wait(cond, lock);
        return;
    }
    const struct timespec until = clock_timespec(deadline);
    pthread_cond_timedwait(cond, lock, &until);
}

/* A thread inherits its creator's mask, so it is never open to a signal meant for the owner. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    const sigset_t blocked = guard_blocked_signals();
    sigset_t before;
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void thread_set_name(const char *name)
{
#ifdef __linux__
    prctl(PR_SET_NAME, name);
#else
    (void)name;
#endif
}
