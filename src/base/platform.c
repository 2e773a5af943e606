/* NOLINTBEGIN(bugprone-reserved-identifier): these make each system declare its extensions */
#undef _XOPEN_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
/* NOLINTEND(bugprone-reserved-identifier) */
#include "base/platform.h"

#include "base/num.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static int32_t cores_online(void)
{
    return max_i32(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
}

#ifdef __linux__

#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>

enum { WORKER_NICENESS = 7 };

/* Reads the main thread's set, since the caller may itself be pinned. Returns 0 on failure. */
static int32_t read_affinity(cpu_set_t *usable)
{
    return sched_getaffinity(getpid(), sizeof *usable, usable) == 0 ? CPU_COUNT(usable) : 0;
}

int32_t platform_cores(void)
{
    cpu_set_t usable;
    const int32_t count = read_affinity(&usable);
    return count > 0 ? count : cores_online();
}

bool platform_pin_thread(int32_t core)
{
    cpu_set_t usable;
    cpu_set_t chosen;
    const int32_t count = read_affinity(&usable);
    CPU_ZERO(&chosen);
    for (int32_t cpu = 0, seen = 0; seen < count; cpu++)
        if (CPU_ISSET((size_t)cpu, &usable) && seen++ == core % count)
            CPU_SET((size_t)cpu, &chosen);
    return sched_setaffinity(0, sizeof chosen, &chosen) == 0;
}

/* On Linux each thread has a niceness of its own. */
void platform_lower_priority(void)
{
    if (gettid() != getpid())
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, (id_t)getpid()) + WORKER_NICENESS);
}

void platform_name_thread(const char *name)
{
    prctl(PR_SET_NAME, name);
}

void platform_advise_huge_pages(void *memory, size_t size)
{
    madvise(memory, size, MADV_HUGEPAGE);
}

void platform_drop_zeroed_pages(void *memory, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t before = -(uintptr_t)memory % page;
    if (size >= before + page)
        madvise((char *)memory + before, (size - before) / page * page, MADV_DONTNEED);
}

#else

int32_t platform_cores(void)
{
    return cores_online();
}

bool platform_pin_thread(int32_t core)
{
    (void)core;
    return false;
}

void platform_lower_priority(void)
{
}

void platform_name_thread(const char *name)
{
    (void)name;
}

void platform_advise_huge_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

void platform_drop_zeroed_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

#endif

void platform_trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

Nanos platform_thread_cpu(pthread_t thread)
{
#ifdef __APPLE__
    (void)thread;
    return 0;
#else
    clockid_t clock = 0;
    return pthread_getcpuclockid(thread, &clock) == 0 ? clock_read(clock) : 0;
#endif
}

void platform_cond_init(pthread_cond_t *cond)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
#endif
    pthread_cond_init(cond, &attributes);
    pthread_condattr_destroy(&attributes);
}

void platform_cond_wait(pthread_cond_t *cond, pthread_mutex_t *lock, Nanos deadline)
{
    if (deadline == NANOS_FOREVER) {
        pthread_cond_wait(cond, lock);
        return;
    }
#ifdef __APPLE__
    const struct timespec left = clock_timespec(max_i64(0, deadline - clock_now()));
    pthread_cond_timedwait_relative_np(cond, lock, &left);
#else
    const struct timespec until = clock_timespec(deadline);
    pthread_cond_timedwait(cond, lock, &until);
#endif
}

int platform_resize_signal(void)
{
    return SIGWINCH;
}

Nanos platform_modified(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec time = status->st_mtimespec;
#else
    const struct timespec time = status->st_mtim;
#endif
    const int64_t seconds_max = NANOS_FOREVER / NANOS_PER_SECOND - 1;
    return max_i64(0, min_i64(time.tv_sec, seconds_max)) * NANOS_PER_SECOND + time.tv_nsec;
}
