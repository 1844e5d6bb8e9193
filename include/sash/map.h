/* Maps made in Tiled: load one, draw it, make layers solid, and spawn its objects.
 *
 *     map = sash_map_load("level1.tmx");                                     in `enter`
 *     int ground = sash_map_find_layer(map, "ground");
 *     sash_map_make_solid(self, map, ground, GROUP_WALL, SASH_SOLID_TILES);
 *     sash_map_populate(self, map, spawners);
 *     sash_draw_map(canvas, map);                                            in `render`
 *
 * What a map gives out is valid until it is reloaded or released. Changes to it last as long. */
#ifndef SASH_MAP_H_INCLUDED
#define SASH_MAP_H_INCLUDED

#include <sash/collider.h>
#include <sash/property.h>
#include <sash/texture.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashMap SashMap;

SashMap *sash_map_load(const char *path); /* .tmx, .tmj or .json; again gives the same */
void sash_map_release(SashMap *map);
/* Reads it again, which undoes every change. Its solids follow. A failure leaves it as it was. */
bool sash_map_reload(SashMap *map);
bool sash_map_outdated(const SashMap *map); /* one of its files has been saved since it was read */

SashRect sash_map_bounds(const SashMap *map); /* in the world */
SashVec2 sash_map_tile_size(const SashMap *map);
SashColor sash_map_background(const SashMap *map); /* SASH_COLOR_NONE if it has none */
const char *sash_map_class(const SashMap *map);
const SashProperties *sash_map_properties(const SashMap *map);

/* Where Tiled's (0, 0) lies in the world. At first the top left of Tiled's image export is the
 * world's (0, 0), so the two differ only if the map is infinite or a layer is shifted up or left.
 * Set it before making solids or populating. */
SashVec2 sash_map_origin(const SashMap *map);
bool sash_map_set_origin(SashMap *map, SashVec2 origin);

/* ---- tiles and objects ---- */

/* A tile's number in its map, with any of these flags. 0 is no tile. */
typedef uint32_t SashTile;
#define SASH_TILE_FLIP_X 0x80000000u
#define SASH_TILE_FLIP_Y 0x40000000u
#define SASH_TILE_FLIP_DIAGONAL 0x20000000u /* on a hexagonal map, a turn by 60 degrees */
#define SASH_TILE_TURN_120 0x10000000u      /* on a hexagonal map only */
#define SASH_TILE_FLAGS 0xF0000000u

typedef struct {
    int column, row;
} SashCell;

typedef enum {
    SASH_MAP_RECTANGLE = 1,
    SASH_MAP_ELLIPSE,
    SASH_MAP_CAPSULE,
    SASH_MAP_POINT,
    SASH_MAP_POLYGON,
    SASH_MAP_POLYLINE,
    SASH_MAP_TEXT,
    SASH_MAP_TILE
} SashMapObjectKind;

/* No text in it is NULL. */
typedef struct {
    const SashMap *map;
    int layer, id;
    const char *name, *class_name;
    SashMapObjectKind kind;
    SashVec2 position; /* its centre, in the world */
    SashVec2 size;     /* before it is turned */
    float angle;
    SashShape shape;        /* around the position, unturned. Its kind is 0 if it has no area. */
    const SashVec2 *points; /* of a polygon or a polyline, likewise */
    int point_count;
    SashTile tile;
    const char *text;
    bool visible;
    float opacity;
    const SashProperties *properties;
} SashMapObject;

const SashMapObject *sash_map_object(const SashMap *map, int id);                /* NULL: none */
const SashMapObject *sash_map_find_object(const SashMap *map, const char *name); /* the first */

/* ---- layers: numbered from 0 as they are drawn, a group just before its members ---- */

typedef enum {
    SASH_MAP_LAYER_TILES = 1,
    SASH_MAP_LAYER_OBJECTS,
    SASH_MAP_LAYER_IMAGE,
    SASH_MAP_LAYER_GROUP
} SashMapLayerKind;

/* Its own settings, without those of its groups. */
typedef struct {
    const char *name, *class_name;
    SashMapLayerKind kind;
    int parent; /* the group layer that holds it, or -1 */
    SashVec2 offset, parallax;
    float opacity;
    SashColor tint;
    bool additive; /* its blend mode is Add */
    bool visible;
    const SashProperties *properties;
    int object_count;
} SashMapLayer;

int sash_map_layer_count(const SashMap *map);
int sash_map_find_layer(const SashMap *map,
                        const char *name); /* or "group/name"; -1 and a message if it has none */
const SashMapLayer *sash_map_layer(const SashMap *map, int layer);
const SashMapObject *sash_map_layer_object(const SashMap *map, int layer, int index);
bool sash_map_set_layer_visible(SashMap *map, int layer, bool visible);
bool sash_map_set_layer_opacity(SashMap *map, int layer, float opacity);

SashTile sash_map_tile(const SashMap *map, int layer, SashCell cell); /* 0 outside the map */
bool sash_map_set_tile(SashMap *map, int layer, SashCell cell, SashTile tile); /* solids follow */
SashCell sash_map_cell_at(const SashMap *map, int layer, SashVec2 point);      /* in the world */
SashVec2 sash_map_cell_center(const SashMap *map, int layer, SashCell cell);

/* By the id that Tiled shows in the tileset; 0 and a message if there is none such. */
SashTile sash_map_find_tile(const SashMap *map, const char *tileset, int id);
const char *sash_map_tile_class(const SashMap *map, SashTile tile);
/* Or its tileset's. */
const SashProperties *sash_map_tile_properties(const SashMap *map, SashTile tile);

/* ---- drawing ---- */

/* Every visible tile layer, image layer and tile object, placed as Tiled's image export does.
 * Parallax applies in a scene whose camera has been set or follows something. */
void sash_draw_map(SashCanvas *canvas, const SashMap *map);
void sash_draw_map_layer(SashCanvas *canvas, const SashMap *map, int layer); /* or a whole group */
void sash_draw_map_layers(SashCanvas *canvas, const SashMap *map, int first, int last);
/* One tile, flipped and animated, as sash_draw_texture would draw it. `source` is not used. */
void sash_draw_map_tile(SashCanvas *canvas, const SashMap *map, SashTile tile, SashVec2 position,
                        const SashDrawOptions *options);

/* ---- collision ---- */

typedef enum {
    SASH_SOLID_TILES = 1,      /* every tile fills its cell */
    SASH_SOLID_SHAPES,         /* only what is drawn in Tiled's collision editor */
    SASH_SOLID_SHAPES_OR_TILES /* that, and a tile without any fills its cell */
} SashSolidMode;

/* Spawns one object whose collider is the whole layer; for a group, with a child for each layer. In
 * an object layer every shape counts, and `mode` is for its tile objects. What has a property
 * `one_way` that is true (a shape, a tile, an object or a layer) holds a mover only from above. */
SashObject *sash_map_make_solid(SashScene *scene, SashMap *map, int layer, int group,
                                SashSolidMode mode);

typedef struct {
    SashMap *map;
    int layer;
    SashCell cell;               /* in a tile layer */
    SashTile tile;               /* what is there now */
    const SashMapObject *object; /* in an object layer; otherwise NULL */
} SashMapHit;

/* What a solid's shape number stands for: one from a SashHit, a SashManifold or a SashMover. False,
 * without a message, if `solid` is any other object. */
bool sash_map_hit(const SashObject *solid, int shape, SashMapHit *hit);

/* ---- populating ---- */

typedef struct {
    const char *class_name;
    void (*spawn)(SashScene *scene, const SashMapObject *object); /* NULL: known, and left alone */
} SashSpawner;

/* Calls the spawner of each object's class, layer by layer; the map then no longer draws that
 * object. The table ends with {0}. A class without an entry is reported once. Returns how many
 * calls it made, or -1. */
int sash_map_populate(SashScene *scene, SashMap *map, const SashSpawner *spawners);

#ifdef __cplusplus
}
#endif

#endif
