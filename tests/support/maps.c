#include "maps.h"

#include "base/platform.h"
#include "base/text.h"

#include <stdio.h>

SashMap *open_level(void)
{
    stage_open();
    SashMap *map = sash_map_load(FIXTURES "/maps/level.tmx");
    CHECK(map);
    return map;
}

static void copy_fixture(const char *name)
{
    char path[1024];
    Bytes bytes = {0};
    snprintf(path, sizeof path, "%s/maps/%s", FIXTURES, name);
    CHECK(sash_platform_read(path, 1 << 20, &bytes));
    scratch_file(name, bytes.items, bytes.size);
    sash_free(bytes.items);
}

/* Suites run side by side, so the shared files are written only if they are missing. */
static SashMap *load(const char *extension, TextBuffer text)
{
    static const char *const shared[] = {"tiles.png", "tiles.tsx", "chest.tx"};
    static int count;
    char name[1024];
    for (int i = 0; i < COUNT_OF(shared); i++) {
        snprintf(name, sizeof name, "%s/%s", SCRATCH, shared[i]);
        if (!sash_platform_file_stamp(name))
            copy_fixture(shared[i]);
    }
    snprintf(name, sizeof name, "%x-%d.%s", (unsigned)sash_text_hash(text.items), count++,
             extension);
    const char *path = scratch_text(name, text.items);
    ARRAY_FREE(text);
    return sash_map_load(path);
}

SashMap *load_xml(const char *attributes, const char *contents)
{
    TextBuffer text = {0};
    sash_text_append(&text,
                     "<map tilewidth='16' tileheight='16' %s>\n<tileset firstgid='1' "
                     "source='tiles.tsx'/>\n%s</map>",
                     attributes, contents);
    return load("tmx", text);
}

SashMap *load_json(const char *members)
{
    TextBuffer text = {0};
    sash_text_append(&text, "{'tilewidth':16,'tileheight':16,\n%s}", members);
    for (int i = 0; i < text.count; i++)
        text.items[i] = text.items[i] == '\'' ? '"' : text.items[i];
    return load("tmj", text);
}
