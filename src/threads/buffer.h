/* Pooled, reference-counted buffers for handing data to workers.
 *
 * Only the pool's owner takes and drops references, before and after a job; workers just use the
 * bytes. So a job that is killed leaks nothing, and the counts need no atomics. */
#ifndef THREADS_BUFFER_H
#define THREADS_BUFFER_H

#include "base/mem.h"
#include "threads/report.h"

typedef struct {
    void *bytes; /* aligned for any type; holds whatever its last user left */
    size_t capacity;
    int32_t references;
} Buffer;

/* All zeroes is an empty pool. */
typedef struct {
    VEC_OF(Buffer *) buffers;
} BufferPool;

/* Returns a buffer with one reference. Allocates only if no free buffer is large enough. */
Buffer *buffer_acquire(BufferPool *pool, size_t size);
Buffer *buffer_retain(Buffer *buffer);
/* NULL is ignored. */
void buffer_release(Buffer *buffer);
/* Grows the pool until `count` buffers, free or not, can hold `size` bytes. */
void buffer_pool_reserve(BufferPool *pool, int32_t count, size_t size);
/* Writes to the first `size` bytes of the free buffers, so that their next users need not wait for
 * the system to find those pages. */
void buffer_pool_touch(BufferPool *pool, size_t size);
/* Adds this pool's statistics to `report`. */
void buffer_pool_report(const BufferPool *pool, PoolReport *report);
/* Buffers that are still referenced are left alone: an abandoned thread may be using them. */
void buffer_pool_free(BufferPool *pool);

#endif
