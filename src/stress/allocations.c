#include "stress/allocations.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

/* The allocator can be passed nothing, so the count is global. */
static atomic_int_least64_t count;

static void count_one(void)
{
    atomic_fetch_add_explicit(&count, 1, memory_order_relaxed);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name):
 * these are the C library's and the sanitizers' own names. */
#if defined(SANITIZED)

int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static void on_malloc(const volatile void *memory, size_t size)
{
    (void)memory;
    (void)size;
    count_one();
}

static void on_free(const volatile void *memory)
{
    (void)memory;
}

static void install(void)
{
    if (allocations_so_far() == 0)
        __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
}

#else

/* Defining these is all that it takes: the program's own come before the C library's. */
static void install(void)
{
}

#if defined(__GLIBC__)

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size)
{
    count_one();
    return __libc_malloc(size);
}

void *calloc(size_t items, size_t size)
{
    count_one();
    return __libc_calloc(items, size);
}

void *realloc(void *memory, size_t size)
{
    count_one();
    return __libc_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    count_one();
    return __libc_memalign(alignment, size);
}

int posix_memalign(void **memory, size_t alignment, size_t size)
{
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return EINVAL;
    *memory = aligned_alloc(alignment, size);
    return *memory ? 0 : ENOMEM;
}

#endif
#endif
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

bool allocations_start_counting(void)
{
    /* Through volatile pointers, or the compiler would see that the trial is of no use. */
    void *(*const volatile allocate)(size_t) = malloc;
    install();
    const int64_t before = allocations_so_far();
    free(allocate(1));
    return allocations_so_far() > before;
}

int64_t allocations_so_far(void)
{
    return atomic_load_explicit(&count, memory_order_relaxed);
}
