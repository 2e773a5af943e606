/* The processor's cache lines: aligning to them, and fetching them early. With a hundred thousand
 * monsters most of a frame can go on waiting for memory. Pure. */
#ifndef BASE_CACHE_H
#define BASE_CACHE_H

#include <stddef.h>
#include <stdint.h>

/* Data that different threads write should lie at least this far apart. */
enum { CACHE_LINE = 64 };

/* Starts to bring a line into the cache. */
static inline void prefetch_line(const void *at)
{
    __builtin_prefetch(at);
    __asm__ volatile(""); /* or gcc drops calls to a function that does nothing else */
}

static inline void prefetch_bytes(const void *start, size_t size)
{
#pragma GCC unroll 8
    for (size_t at = 0; at < size; at += CACHE_LINE)
        prefetch_line((const char *)start + at);
    prefetch_line((const char *)start + size - 1);
}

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

#endif
