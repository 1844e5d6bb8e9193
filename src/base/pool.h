/* Blocks for a scene's objects: cut from slabs, so that objects made together lie together, and
 * reused by size, so that a steady stream of bullets never calls malloc. */
#ifndef SASH_BASE_POOL_H_INCLUDED
#define SASH_BASE_POOL_H_INCLUDED

#include "base/array.h"

#include <stddef.h>

enum { POOL_STEP = 16, POOL_LARGEST = 2048 };

typedef struct {
    void *free_blocks[POOL_LARGEST / POOL_STEP + 1]; /* a linked list for each size */
    char *unused;                                    /* the rest of the newest slab */
    size_t unused_size;
    PointerList slabs;
} Pool;

static inline size_t pool_block_size(size_t size)
{
    return (size + POOL_STEP - 1) / POOL_STEP * POOL_STEP;
}

void *sash_pool_take(Pool *pool, size_t size); /* zeroed */
void sash_pool_give(Pool *pool, void *block, size_t size);
void sash_pool_free(Pool *pool); /* after every block has been given back */

#endif
