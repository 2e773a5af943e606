/* The machine's clocks. Nothing that affects a game's outcome may read them. Any thread. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Nanos;

#define NANOS_PER_US INT64_C(1000)
#define NANOS_PER_MS INT64_C(1000000)
#define NANOS_PER_SECOND INT64_C(1000000000)
#define NANOS_FOREVER INT64_MAX

/* Zero if the clock is gone, as a thread's CPU clock is once it has ended. */
Nanos clock_read(clockid_t clock);
/* Monotonic wall time. */
Nanos clock_now(void);
/* CPU time that the calling thread has used. */
Nanos clock_thread_cpu(void);
void clock_sleep_until(Nanos when);
struct timespec clock_timespec(Nanos time);

/* The milliseconds that poll() must wait for a deadline to have passed. */
int clock_poll_timeout(Nanos deadline);

#endif
