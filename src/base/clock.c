#include "base/clock.h"

#include "base/num.h"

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
    for (Nanos left = when - clock_now(); left > 0; left = when - clock_now()) {
        const struct timespec time = clock_timespec(left);
        nanosleep(&time, NULL);
    }
}

struct timespec clock_timespec(Nanos time)
{
    return (struct timespec){.tv_sec = (time_t)(time / NANOS_PER_SECOND),
                             .tv_nsec = (long)(time % NANOS_PER_SECOND)};
}

int clock_poll_timeout(Nanos deadline)
{
    if (deadline == NANOS_FOREVER)
        return -1;
    const Nanos left = max_i64(0, deadline - clock_now());
    return (int)min_i64((left + NANOS_PER_MS - 1) / NANOS_PER_MS, INT32_MAX);
}
