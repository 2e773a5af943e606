/* The calls that not every POSIX system has, each with a substitute for the systems that lack it.
 * No other file makes such a call. Any thread. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/clock.h"

#include <stdbool.h>
#include <sys/stat.h>
#include <sys/types.h>

/* The number of cores that this process may run on; at least 1. */
int32_t platform_cores(void);
/* Keeps the calling thread on one of those cores, counting from 0 and wrapping round. */
bool platform_pin_thread(int32_t core);
/* Lowers the calling thread's priority below the main thread's, for good. */
void platform_lower_priority(void);
/* Sets the name that debuggers and `top` show for the calling thread. */
void platform_name_thread(const char *name);
/* The CPU time that a thread has used, or 0 if that cannot be read. It must not be joined yet. */
Nanos platform_thread_cpu(pthread_t thread);

/* Makes a condition variable whose timed waits are not moved by setting the date. */
void platform_cond_init(pthread_cond_t *cond);
/* Waits on such a variable until `deadline`, a time of clock_now() or NANOS_FOREVER. */
void platform_cond_wait(pthread_cond_t *cond, pthread_mutex_t *lock, Nanos deadline);

/* Asks for the memory to be backed by huge pages. */
void platform_advise_huge_pages(void *memory, size_t size);
/* Gives the system back the pages of an allocated block that is all zeroes. It still reads so. */
void platform_drop_zeroed_pages(void *memory, size_t size);
/* Gives the system back the pages of the heap that are free, where free() keeps them. */
void platform_trim_heap(void);

/* When a file was last written, since 1970. */
Nanos platform_modified(const struct stat *status);

/* SIGWINCH, which macOS and the BSDs hide from a file that asks for POSIX alone. */
int platform_resize_signal(void);

#endif
