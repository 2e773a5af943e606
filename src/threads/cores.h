/* The processor's cores. Any thread. */
#ifndef THREADS_CORES_H
#define THREADS_CORES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Data that different threads write should lie at least this far apart. */
enum { CACHE_LINE = 64 };

/* Rounds a size up to whole lines. */
static inline size_t cache_lines(size_t size)
{
    return (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* The first line boundary in a block, which must be CACHE_LINE larger than what it is to hold. */
static inline void *cache_line_start(void *memory)
{
    return (char *)memory + (cache_lines((uintptr_t)memory) - (uintptr_t)memory);
}

/* How many this process may run on; at least 1. */
int32_t cores_usable(void);
/* Keeps the calling thread to one of them, counting from 0 and wrapping round. */
bool cores_pin(int32_t index);

#endif
