#include "threads/buffer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BYTES = 16 * 1024 };

/* Headroom lets a population rise and fall without a new allocation each time. */
static void resize(Buffer *buffer, size_t size)
{
    free(buffer->bytes);
    buffer->capacity = size + size / 4 + SMALLEST_BYTES;
    buffer->bytes = mem_unset(buffer->capacity);
}

static Buffer *add_buffer(BufferPool *pool)
{
    Buffer *const buffer = MEM_NEW(Buffer, 1);
    VEC_PUSH(&pool->buffers, buffer);
    return buffer;
}

/* A free buffer that is too small is replaced, so that outgrown ones do not pile up. */
static Buffer *grow(BufferPool *pool, size_t size)
{
    Buffer *chosen = NULL;
    for (int32_t i = 0; i < pool->buffers.count && !chosen; i++)
        if (pool->buffers.at[i]->references == 0 && pool->buffers.at[i]->capacity < size)
            chosen = pool->buffers.at[i];
    if (!chosen)
        chosen = add_buffer(pool);
    resize(chosen, size);
    return chosen;
}

/* Takes the smallest free buffer that fits, so that large ones remain for large requests. */
Buffer *buffer_acquire(BufferPool *pool, size_t size)
{
    Buffer *best = NULL;
    for (int32_t i = 0; i < pool->buffers.count; i++) {
        Buffer *const buffer = pool->buffers.at[i];
        if (buffer->references == 0 && buffer->capacity >= size &&
            (!best || buffer->capacity < best->capacity))
            best = buffer;
    }
    return buffer_retain(best ? best : grow(pool, size));
}

Buffer *buffer_retain(Buffer *buffer)
{
    buffer->references++;
    return buffer;
}

void buffer_release(Buffer *buffer)
{
    if (!buffer)
        return;
    assert(buffer->references > 0);
    buffer->references--;
}

void buffer_pool_reserve(BufferPool *pool, int32_t count, size_t size)
{
    for (int32_t i = 0; i < pool->buffers.count; i++)
        count -= pool->buffers.at[i]->capacity >= size;
    for (; count > 0; count--)
        grow(pool, size);
}

void buffer_pool_touch(BufferPool *pool, size_t size)
{
    for (int32_t i = 0; i < pool->buffers.count; i++)
        if (pool->buffers.at[i]->references == 0 && pool->buffers.at[i]->capacity >= size)
            memset(pool->buffers.at[i]->bytes, 0, size);
}

void buffer_pool_report(const BufferPool *pool, PoolReport *report)
{
    for (int32_t i = 0; i < pool->buffers.count; i++) {
        report->buffers++;
        report->in_use += pool->buffers.at[i]->references > 0;
        report->bytes += (int64_t)pool->buffers.at[i]->capacity;
    }
}

void buffer_pool_free(BufferPool *pool)
{
    for (int32_t i = 0; i < pool->buffers.count; i++) {
        if (pool->buffers.at[i]->references > 0)
            continue;
        free(pool->buffers.at[i]->bytes);
        free(pool->buffers.at[i]);
    }
    free(pool->buffers.at);
    *pool = (BufferPool){0};
}
