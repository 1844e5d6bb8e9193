/* The one hash table: from a key to a pointer. A zeroed one is empty.
 *
 * A key is a number, a text, or both. The table does not copy the text, which must last as long as
 * its entry. */
#ifndef SASH_BASE_TABLE_H_INCLUDED
#define SASH_BASE_TABLE_H_INCLUDED

#include <stdint.h>

typedef struct {
    uint64_t number;
    const char *text; /* or NULL */
} TableKey;

typedef struct {
    struct TableSlot *slots;
    uint32_t count, capacity;
} Table;

void *sash_table_get(const Table *table, TableKey key); /* or NULL */
/* `item` is not NULL. A key that is there already keeps its first item. */
void sash_table_add(Table *table, TableKey key, void *item);
void sash_table_remove(Table *table, TableKey key, const void *item); /* if the key has that item */
void sash_table_free(Table *table);

#endif
