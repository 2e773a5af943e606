#include "base/block_pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void block_pool_reserve(BlockPool *pool, int32_t count)
{
    const int32_t more = count - pool->capacity;
    if (more <= 0)
        return;
    const size_t bytes = (size_t)more * pool->size;
    VEC_PUSH(&pool->slabs, ((Slab){pool->huge ? mem_huge(bytes) : mem_unset(bytes), 0, more}));
    pool->capacity = count;
}

void *block_pool_take(BlockPool *pool)
{
    void *const returned = pool->returned;
    if (returned) {
        memcpy(&pool->returned, returned, sizeof pool->returned);
        return returned;
    }
    assert(pool->filling < pool->slabs.count);
    Slab *const slab = &pool->slabs.at[pool->filling];
    char *const block = slab->start + (size_t)slab->used++ * pool->size;
    pool->filling += slab->used == slab->count;
    return block;
}

void block_pool_return(BlockPool *pool, void *block)
{
    memcpy(block, &pool->returned, sizeof pool->returned);
    pool->returned = block;
}

void block_pool_free(BlockPool *pool)
{
    for (int32_t i = 0; i < pool->slabs.count; i++)
        free(pool->slabs.at[i].start);
    free(pool->slabs.at);
}
