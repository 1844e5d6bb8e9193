/* Memory, counted so that tests can see a leak or a tick that allocates. Game thread only.
 *
 * A size that comes from the user or a file is checked against its limit and goes to
 * sash_try_alloc. Everything else is small bookkeeping: if even that fails the machine is out of
 * memory, and the process ends with a message. */
#ifndef SASH_BASE_MEMORY_H_INCLUDED
#define SASH_BASE_MEMORY_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t bytes, peak_bytes;
    uint64_t allocations; /* ever made */
} MemoryUse;

void *sash_try_alloc(size_t size);           /* zeroed and 16-byte aligned; NULL on failure */
void *sash_alloc(size_t size);               /* the same, never NULL */
void *sash_resize(void *block, size_t size); /* never NULL; the new part is not zeroed */
void *sash_duplicate(const void *bytes, size_t size);
void sash_free(void *block);

MemoryUse sash_memory_use(void);
void sash_memory_reset_peak(void);

#endif
