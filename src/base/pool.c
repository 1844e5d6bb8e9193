#include "base/pool.h"

#include "base/compiler.h"

#include <stdbool.h>
#include <string.h>

enum { SLAB_SIZE = 32 << 10 };

/* The sanitizer can only see a use after free in a block of its own. */
static bool is_pooled(size_t size)
{
    return !UNDER_ADDRESS_SANITIZER && size <= POOL_LARGEST;
}

static size_t steps_in(size_t size)
{
    return pool_block_size(size) / POOL_STEP;
}

void *sash_pool_take(Pool *pool, size_t size)
{
    if (!is_pooled(size))
        return sash_alloc(size);

    size_t steps = steps_in(size);
    void *block = pool->free_blocks[steps];
    if (block) {
        pool->free_blocks[steps] = *(void **)block;
        return memset(block, 0, size);
    }
    if (pool->unused_size < steps * POOL_STEP) {
        char *slab = sash_alloc(SLAB_SIZE + CACHE_LINE);
        pool->unused = slab + (CACHE_LINE - (uintptr_t)slab % CACHE_LINE);
        pool->unused_size = SLAB_SIZE;
        ARRAY_PUSH(pool->slabs, slab);
    }
    block = pool->unused;
    pool->unused += steps * POOL_STEP;
    pool->unused_size -= steps * POOL_STEP;
    return block;
}

void sash_pool_give(Pool *pool, void *block, size_t size)
{
    if (!is_pooled(size)) {
        sash_free(block);
        return;
    }
    *(void **)block = pool->free_blocks[steps_in(size)];
    pool->free_blocks[steps_in(size)] = block;
}

void sash_pool_free(Pool *pool)
{
    for (int i = 0; i < pool->slabs.count; i++)
        sash_free(pool->slabs.items[i]);
    ARRAY_FREE(pool->slabs);
    *pool = (Pool){0};
}
