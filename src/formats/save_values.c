#include "formats/save_file.h"

#include <string.h>

static int *slot_of(const SaveValues *values, const char *key)
{
    for (uint64_t at = sash_text_hash(key) * 0x9E3779B97F4A7C15u >> 32;; at++) {
        int *slot = &values->table.items[at & (uint64_t)(values->table.count - 1)];
        if (!*slot || strcmp(values->entries.items[*slot - 1].key, key) == 0)
            return slot;
    }
}

const SaveValue *sash_values_get(const SaveValues *values, const char *key)
{
    int found = values->table.count ? *slot_of(values, key) : 0;
    const SaveValue *value = found ? &values->entries.items[found - 1].value : NULL;
    return value && value->type != VALUE_NONE ? value : NULL;
}

void sash_values_set(SaveValues *values, const char *key, SaveValue value)
{
    if (values->entries.count * 2 >= values->table.count) {
        int size = values->table.count ? values->table.count * 2 : 16;
        ARRAY_RESIZE(values->table, size);
        memset(values->table.items, 0, (size_t)size * sizeof(int));
        for (int i = 0; i < values->entries.count; i++)
            *slot_of(values, values->entries.items[i].key) = i + 1;
    }
    int *slot = slot_of(values, key);
    if (!*slot) {
        ARRAY_PUSH(values->entries, (SaveEntry){sash_text_copy(key)});
        *slot = values->entries.count;
    }

    if (value.data) /* first, since it may point into the old value */
        value.data = memcpy(sash_alloc(value.size + 1), value.data, value.size);
    sash_free(values->entries.items[*slot - 1].value.data);
    values->entries.items[*slot - 1].value = value;
}

void sash_values_free(SaveValues *values)
{
    for (int i = 0; i < values->entries.count; i++) {
        sash_free(values->entries.items[i].key);
        sash_free(values->entries.items[i].value.data);
    }
    ARRAY_FREE(values->entries);
    ARRAY_FREE(values->table);
}
