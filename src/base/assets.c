#include "base/assets.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

static struct {
    bool open;
    ARRAY(Asset *) all; /* as they were made: one comes after those that it holds */
} assets;

bool sash_assets_check_open(const char *function)
{
    return assets.open || sash_fail("%s: Sash is not running. Call it after sash_init, or from "
                                    "SashConfig.start or a scene.",
                                    function);
}

void sash_assets_open(void)
{
    assets.open = true;
}

static void destroy_at(int index)
{
    Asset *asset = assets.all.items[index];
    ARRAY_REMOVE(assets.all, index);
    sash_free(asset->key);
    sash_free(asset->path);
    sash_free(asset->name);
    asset->destroy(asset);
}

void sash_assets_close(void)
{
    while (assets.all.count > 0)
        destroy_at(assets.all.count - 1);
    ARRAY_FREE(assets.all);
    assets.open = false;
}

static char *make_key(const char *location, const char *variant)
{
    TextBuffer key = {0};
    char *folded = sash_platform_fold_case(location);
    sash_text_append(&key, "%s|%s", folded, variant);
    sash_free(folded);
    return key.items;
}

void *sash_assets_reuse(void (*destroy)(Asset *), const char *location, const char *variant)
{
    char *key = make_key(location, variant);
    Asset *found = NULL;
    for (int i = 0; i < assets.all.count && !found; i++) {
        Asset *asset = assets.all.items[i];
        if (asset->destroy == destroy && asset->key && strcmp(asset->key, key) == 0) {
            asset->references++;
            found = asset;
        }
    }
    sash_free(key);
    return found;
}

void sash_assets_add(Asset *asset, void (*destroy)(Asset *), const char *location,
                     const char *variant)
{
    *asset = (Asset){
        .destroy = destroy, .references = 1, .key = location ? make_key(location, variant) : NULL};
    ARRAY_PUSH(assets.all, asset);
}

Asset *sash_assets_find(void (*destroy)(Asset *), const char *name_or_path)
{
    for (int i = 0; i < assets.all.count; i++) {
        Asset *asset = assets.all.items[i];
        if (asset->destroy == destroy && ((asset->name && strcmp(asset->name, name_or_path) == 0) ||
                                          (asset->path && strcmp(asset->path, name_or_path) == 0)))
            return asset;
    }

    /* The path may be spelled another way, or the file have been read with a variant. */
    char *location = sash_platform_locate(name_or_path),
         *key = location ? make_key(location, "") : NULL;
    Asset *found = NULL;
    for (int i = 0; key && i < assets.all.count && !found; i++) {
        Asset *asset = assets.all.items[i];
        if (asset->destroy == destroy && asset->key && strncmp(asset->key, key, strlen(key)) == 0)
            found = asset;
    }
    sash_free(location);
    sash_free(key);
    return found;
}

void sash_assets_forget(Asset *asset)
{
    sash_free(asset->key);
    asset->key = NULL;
}

static int index_of(const Asset *asset)
{
    int index = assets.all.count - 1;
    while (index >= 0 && assets.all.items[index] != asset)
        index--;
    return index;
}

bool sash_assets_holds(const Asset *asset)
{
    return index_of(asset) >= 0;
}

/* It is looked for before it is read, so that one release too many is harmless. */
void sash_assets_release(Asset *asset)
{
    int index = index_of(asset);
    if (index >= 0 && --asset->references == 0)
        destroy_at(index);
}

/* ---- files ---- */

const char *sash_file_label(const char *location)
{
    return location + (location[0] == ':');
}

char *sash_file_locate(const char *function, const char *path)
{
    if (!path)
        sash_fail_null(function, "path");
    if (!path || !sash_assets_check_open(function))
        return NULL;
    char *location = sash_platform_locate(path);
    if (!location)
        sash_fail("%s: the file was not found: not beside the .exe, among its resources, or in the "
                  "current folder. Check its name.",
                  path);
    return location;
}

static const char *bare_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\:", name[-1]))
        name--;
    return name;
}

/* A full path in a file is one from the artist's machine. It is never followed: it could be a
 * server's. */
char *sash_file_path_from(const char *location, const char *name)
{
    bool relative = name[0] != '/' && name[0] != '\\' && !strchr(name, ':');
    TextBuffer path = {0};
    sash_text_append(&path, "%.*s%s", (int)(bare_name(location) - location), location,
                     relative ? name : bare_name(name));
    return path.items;
}

static char *locate_beside(const char *location, const char *name)
{
    char *path = sash_file_path_from(location, name), *found = sash_platform_locate(path);
    sash_free(path);
    return found;
}

char *sash_file_locate_from(const char *location, const char *name)
{
    char *found = locate_beside(location, name);
    if (!found)
        found = locate_beside(location, bare_name(name));
    if (!found)
        sash_fail("%s: it names \"%s\", which was not found. Put \"%s\" beside it.",
                  sash_file_label(location), name, bare_name(name));
    return found;
}
