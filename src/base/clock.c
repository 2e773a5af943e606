#include "base/clock.h"

#include <errno.h>

Nanos clock_read(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        return 0;
    return (Nanos)time.tv_sec * NANOS_PER_SECOND + time.tv_nsec;
}

Nanos clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

Nanos clock_thread_cpu(void)
{
    return clock_read(CLOCK_THREAD_CPUTIME_ID);
}

void clock_sleep_until(Nanos when)
{
    const struct timespec until = clock_timespec(when);
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {
    }
}

struct timespec clock_timespec(Nanos time)
{
    return (struct timespec){.tv_sec = (time_t)(time / NANOS_PER_SECOND),
                             .tv_nsec = (long)(time % NANOS_PER_SECOND)};
}
