/* Heap memory. Running out ends the process with a message, so callers never see NULL.
 * Any thread may call these, but pure code (see mind/think.h) must not. */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Zeroed memory for `count` values of `Type`; release it with free(). */
#define MEM_NEW(Type, count) ((Type *)mem_zeroed((size_t)(count), sizeof(Type)))

/* A growable array. All zeroes is an empty one; free(vec.at) releases it. */
#define VEC_OF(Type)      \
    struct {              \
        Type *at;         \
        int32_t count;    \
        int32_t capacity; \
    }

#define VEC_RESERVE(vec, wanted) \
    ((vec)->at = mem_reserve((vec)->at, &(vec)->capacity, (wanted), sizeof(*(vec)->at)))

#define VEC_PUSH(vec, value) \
    (VEC_RESERVE(vec, (vec)->count + 1), (void)((vec)->at[(vec)->count++] = (value)))

/* Keeps the order of what remains. */
#define VEC_REMOVE(vec, index) mem_remove((vec)->at, &(vec)->count, (index), sizeof(*(vec)->at))

void *mem_zeroed(size_t count, size_t size);
/* Zeroed memory of which much may never be written, and then costs nothing. */
void *mem_sparse(size_t size);
/* Memory that may hold anything. Pages of it that are never written cost nothing. */
void *mem_unset(size_t size);
/* As mem_unset(), for an array that is read at random: on huge pages, if it is large and the
 * system has them. Writing one byte may then cost a whole huge page. */
void *mem_huge(size_t size);
void *mem_reserve(void *items, int32_t *capacity, int32_t wanted, size_t size);
void mem_remove(void *items, int32_t *count, int32_t index, size_t size);
/* How many times these functions have allocated or grown a block, on all threads. */
int64_t mem_allocations(void);

#endif
