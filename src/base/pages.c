#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): POSIX has no huge pages */
#include "base/pages.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

void *pages_zeroed(size_t size)
{
#ifdef MADV_HUGEPAGE
    void *memory = NULL;
    if (size >= HUGE_PAGE && posix_memalign(&memory, HUGE_PAGE, size) == 0) {
        madvise(memory, size, MADV_HUGEPAGE);
        return memset(memory, 0, size);
    }
#endif
    return mem_zeroed(1, size);
}
