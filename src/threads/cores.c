#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): POSIX has no affinity */
#include "threads/cores.h"

#include "base/num.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__

enum { GIVE_WAY_NICENESS = 7 };

/* The main thread's set, since the caller may itself be pinned. */
static int32_t read_usable(cpu_set_t *usable)
{
    return sched_getaffinity(getpid(), sizeof *usable, usable) == 0 ? CPU_COUNT(usable) : 0;
}

int32_t cores_usable(void)
{
    cpu_set_t usable;
    return max_i32(1, read_usable(&usable));
}

bool cores_pin(int32_t index)
{
    cpu_set_t usable;
    cpu_set_t chosen;
    const int32_t count = read_usable(&usable);
    CPU_ZERO(&chosen);
    for (int32_t core = 0, seen = 0; seen < count; core++)
        if (CPU_ISSET((size_t)core, &usable) && seen++ == index % count)
            CPU_SET((size_t)core, &chosen);
    return sched_setaffinity(0, sizeof chosen, &chosen) == 0;
}

/* On Linux each thread has a niceness of its own. */
void cores_give_way(void)
{
    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, (id_t)getpid()) + GIVE_WAY_NICENESS);
}

#else

int32_t cores_usable(void)
{
    return max_i32(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
}

bool cores_pin(int32_t index)
{
    (void)index;
    return false;
}

void cores_give_way(void)
{
}

#endif
