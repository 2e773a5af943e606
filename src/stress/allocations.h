/* Counts every heap allocation in the process, on any thread and by any library. Any thread. */
#ifndef STRESS_ALLOCATIONS_H
#define STRESS_ALLOCATIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Returns whether a trial allocation was seen. Counting needs glibc, or a sanitizer's hooks. */
bool allocations_start_counting(void);
int64_t allocations_so_far(void);

#endif
