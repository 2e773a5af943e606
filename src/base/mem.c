#include "base/mem.h"

#include "base/platform.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HUGE_PAGE = 2 << 20 };

static _Atomic int64_t allocations;

int64_t mem_allocations(void)
{
    return allocations;
}

static void *checked(void *memory)
{
    allocations++;
    if (!memory) {
        fputs("underbrood: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *mem_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

/* calloc() writes to every page of a block that has been used before. */
void *mem_sparse(size_t size)
{
    void *const memory = mem_zeroed(1, size);
    platform_drop_zeroed_pages(memory, size);
    return memory;
}

void *mem_unset(size_t size)
{
    return checked(malloc(size ? size : 1));
}

void *mem_huge(size_t size)
{
    if (size < HUGE_PAGE)
        return mem_unset(size);
    void *memory = NULL;
    memory = checked(posix_memalign(&memory, HUGE_PAGE, size) == 0 ? memory : NULL);
    platform_advise_huge_pages(memory, size);
    return memory;
}

void *mem_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    int64_t grown = *capacity > 16 ? *capacity : 16;
    while (grown < wanted)
        grown *= 2;
    *capacity = grown > INT32_MAX ? INT32_MAX : (int32_t)grown;
    return checked(realloc(items, (size_t)*capacity * size));
}

void mem_remove(void *items, int32_t *count, int32_t index, size_t size)
{
    assert(index >= 0 && index < *count);
    char *const gap = (char *)items + (size_t)index * size;
    *count -= 1;
    memmove(gap, gap + size, (size_t)(*count - index) * size);
}
