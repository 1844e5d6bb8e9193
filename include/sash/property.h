/* Custom properties, as Tiled puts them on maps, layers, tilesets, tiles and objects.
 *
 *     int health = sash_property_int(object->properties, "health", 3);
 *
 * An object also has those of its template and of its tile, unless it sets them itself. A missing
 * property gives the fallback. So does one of another type, with a message. NULL has none. */
#ifndef SASH_PROPERTY_H_INCLUDED
#define SASH_PROPERTY_H_INCLUDED

#include <sash/color.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashProperties SashProperties;

typedef enum {
    SASH_PROPERTY_NONE,
    SASH_PROPERTY_TEXT,
    SASH_PROPERTY_INT,
    SASH_PROPERTY_FLOAT,
    SASH_PROPERTY_BOOL,
    SASH_PROPERTY_COLOR,
    SASH_PROPERTY_FILE,
    SASH_PROPERTY_OBJECT, /* read it as an int: an id for sash_map_object */
    SASH_PROPERTY_CLASS,
    SASH_PROPERTY_LIST
} SashPropertyType;

SashPropertyType sash_property_type(const SashProperties *properties, const char *name);
/* Its own, then those that it inherits; NULL past the last. */
const char *sash_property_name(const SashProperties *properties, int index);

int sash_property_int(const SashProperties *properties, const char *name, int fallback);
float sash_property_float(const SashProperties *properties, const char *name, float fallback);
bool sash_property_bool(const SashProperties *properties, const char *name, bool fallback);
SashColor sash_property_color(const SashProperties *properties, const char *name,
                              SashColor fallback);
/* A file is given as a path that the load functions find, wherever the map is. */
const char *sash_property_text(const SashProperties *properties, const char *name,
                               const char *fallback);
/* The members of a class: Tiled stores only those that differ from the class's defaults. Or the
 * items of a list, which have the names "0", "1" and so on. */
const SashProperties *sash_property_members(const SashProperties *properties, const char *name);

#ifdef __cplusplus
}
#endif

#endif
