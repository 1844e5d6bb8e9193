/* Both Tiled readers, and then all that a game does with what they accept. */
#include "platform_double.h"

#include <sash/sash.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const SashSceneVtbl empty = {0};
    sash_double.file_path = FIXTURES "/maps/fuzzed";
    sash_double.file_bytes = bytes;
    sash_double.file_size = size;
    sash_init(&(SashConfig){.first_scene = &empty, .width = 48, .height = 48, .headless = true});
    SashScene *scene = sash_scene_current();
    SashMap *map = sash_map_load(sash_double.file_path);
    for (int i = 0; i < sash_map_layer_count(map); i++)
        sash_map_make_solid(scene, map, i, 0, SASH_SOLID_SHAPES_OR_TILES);
    if (map) {
        SashHit hit = {0};
        sash_query_ray(scene, sash_vec2(-50, -50), sash_vec2(700, 400), (SashFilter){1}, &hit);
        sash_map_hit(hit.object, hit.shape, &(SashMapHit){0});
        sash_map_cell_at(map, 0, hit.point);
        sash_map_populate(scene, map, &(SashSpawner){0});
        sash_step();
        sash_render();
        sash_draw_map(sash_canvas(), map);
    }
    sash_shutdown();
    return 0;
}
