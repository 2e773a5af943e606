/* Blocks of one size, which never move. Room is reserved ahead, so that taking a block allocates
 * nothing, and room that was never used costs no memory. One thread at a time may use a pool. */
#ifndef BASE_BLOCK_POOL_H
#define BASE_BLOCK_POOL_H

#include "base/mem.h"

#include <stdbool.h>

typedef struct {
    char *start;
    int32_t used, count; /* in blocks */
} Slab;

/* Set the first two members, and leave the rest at zero. */
typedef struct {
    size_t size; /* of a block; no less than a pointer's */
    bool huge;   /* see mem_huge() */
    int32_t capacity;
    VEC_OF(Slab) slabs;
    int32_t filling; /* the first slab that may have unused blocks */
    void *returned;  /* the latest, which begins with the address of the one before */
} BlockPool;

/* Makes room for that many in all. */
void block_pool_reserve(BlockPool *pool, int32_t count);
/* There must be room. The block may hold anything. */
void *block_pool_take(BlockPool *pool);
void block_pool_return(BlockPool *pool, void *block);
void block_pool_free(BlockPool *pool);

#endif
