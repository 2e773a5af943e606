#include "base/block_pool.h"

#include <assert.h>
#include <stdlib.h>

void block_pool_reserve(BlockPool *pool, int32_t count)
{
    const int32_t more = count - pool->capacity;
    if (more <= 0)
        return;
    const size_t bytes = (size_t)more * pool->size;
    VEC_PUSH(&pool->slabs, ((Slab){pool->huge ? mem_huge(bytes) : mem_unset(bytes), 0, more}));
    VEC_RESERVE(&pool->returned, count);
    pool->capacity = count;
}

void *block_pool_take(BlockPool *pool)
{
    if (pool->returned.count > 0)
        return pool->returned.at[--pool->returned.count];
    assert(pool->filling < pool->slabs.count);
    Slab *const slab = &pool->slabs.at[pool->filling];
    char *const block = slab->start + (size_t)slab->used++ * pool->size;
    pool->filling += slab->used == slab->count;
    return block;
}

void block_pool_return(BlockPool *pool, void *block)
{
    VEC_PUSH(&pool->returned, block);
}

void block_pool_free(BlockPool *pool)
{
    for (int32_t i = 0; i < pool->slabs.count; i++)
        free(pool->slabs.at[i].start);
    free(pool->slabs.at);
    free(pool->returned.at);
}
