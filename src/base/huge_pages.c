#include "base/huge_pages.h"

#include "base/mem.h"
#include "base/platform.h"

#include <string.h>

enum { HUGE_PAGE = 2 << 20 };

void *huge_pages_zeroed(size_t size)
{
    if (size < HUGE_PAGE)
        return mem_zeroed(1, size);
    void *const memory = mem_aligned(HUGE_PAGE, size);
    platform_advise_huge_pages(memory, size);
    return memset(memory, 0, size);
}
