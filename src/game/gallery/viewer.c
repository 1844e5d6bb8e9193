/* game.exe MAP: looks at any Tiled map, and reads it again whenever it is saved. */
#include "gallery.h"

#include <stdio.h>

enum { TICKS_BETWEEN_LOOKS = 15, PAN_SPEED = 900 };

typedef struct {
    SashScene base;
    SashMap *map;
    SashSolidMode mode;
    SashVec2 last_mouse;
    char error[512]; /* of the last reload, if it failed */
} Viewer;

/* Solids are what Sash outlines. */
static void outline_layers(Viewer *viewer)
{
    SashObjectList old = sash_scene_objects(&viewer->base, 0);
    for (int i = 0; i < old.count; i++)
        sash_object_destroy(old.items[i]);
    for (int i = 0; i < sash_map_layer_count(viewer->map); i++) {
        SashMapLayerKind kind = sash_map_layer(viewer->map, i)->kind;
        if (kind == SASH_MAP_LAYER_TILES || kind == SASH_MAP_LAYER_OBJECTS)
            sash_map_make_solid(&viewer->base, viewer->map, i, 0, viewer->mode);
    }
}

static void show_all(Viewer *viewer)
{
    SashRect bounds = sash_map_bounds(viewer->map);
    SashVec2 size = sash_rect_size(bounds);
    float zoom = 4;
    while (zoom > 0.1f && (size.x * zoom > SCREEN_WIDTH || size.y * zoom > SCREEN_HEIGHT))
        zoom = zoom > 1 ? zoom - 1 : zoom * 0.9f;
    sash_camera_set_zoom(&viewer->base, zoom);
    sash_camera_set_position(&viewer->base, sash_rect_center(bounds));
}

static void viewer_enter(SashScene *self)
{
    outline_layers((Viewer *)self);
    show_all((Viewer *)self);
}

static void pan(SashScene *scene, SashVec2 by)
{
    sash_camera_set_position(scene, sash_vec2_add(sash_camera_position(scene), by));
}

/* What is under the pointer stays there. */
static void zoom(SashScene *scene, float notches)
{
    SashVec2 before = sash_camera_to_world(scene, sash_mouse_position());
    float factor = notches > 0 ? 1 + notches / 4 : 1 / (1 - notches / 4);
    sash_camera_set_zoom(scene, sash_clamp(sash_camera_zoom(scene) * factor, 0.02f, 32));
    pan(scene, sash_vec2_subtract(before, sash_camera_to_world(scene, sash_mouse_position())));
}

static void viewer_update(SashScene *self, float dt)
{
    Viewer *viewer = (Viewer *)self;
    SashVec2 pixels = sash_vec2_scale(gallery_direction(), PAN_SPEED * dt);
    for (SashMouseButton button = SASH_MOUSE_LEFT; button <= SASH_MOUSE_MIDDLE; button++)
        if (sash_mouse_down(button) && !sash_mouse_pressed(button))
            pixels = sash_vec2_subtract(viewer->last_mouse, sash_mouse_position());
    viewer->last_mouse = sash_mouse_position();
    pan(self, sash_vec2_scale(pixels, 1 / sash_camera_zoom(self)));
    zoom(self, sash_mouse_wheel() +
                   (float)(sash_key_pressed(SASH_KEY_EQUALS) - sash_key_pressed(SASH_KEY_MINUS)));

    if (sash_key_pressed(SASH_KEY_HOME))
        show_all(viewer);
    if (sash_key_pressed(SASH_KEY_ESCAPE))
        sash_quit(0);
    if (sash_key_pressed(SASH_KEY_C)) {
        viewer->mode = viewer->mode == SASH_SOLID_SHAPES ? SASH_SOLID_TILES : SASH_SOLID_SHAPES;
        outline_layers(viewer);
    }
    if (sash_time_ticks() % TICKS_BETWEEN_LOOKS == 0 &&
        (viewer->error[0] || sash_map_outdated(viewer->map))) {
        bool reloaded = sash_map_reload(viewer->map);
        snprintf(viewer->error, sizeof viewer->error, "%s", reloaded ? "" : sash_last_error());
        if (reloaded)
            outline_layers(viewer);
    }
}

static void viewer_render(SashScene *self, SashCanvas *canvas)
{
    const SashMap *map = ((Viewer *)self)->map;
    sash_fill_rect(canvas, sash_map_bounds(map), sash_map_background(map));
    sash_draw_map(canvas, map);
}

/* Objects that no outline explains: their names, and a dot for each point. */
static void label_objects(Viewer *viewer, SashCanvas *canvas)
{
    SashRect view = sash_camera_view(&viewer->base);
    for (int layer = 0; layer < sash_map_layer_count(viewer->map); layer++)
        for (int i = 0; i < sash_map_layer(viewer->map, layer)->object_count; i++) {
            const SashMapObject *object = sash_map_layer_object(viewer->map, layer, i);
            if (object->tile || !sash_rect_contains(view, object->position))
                continue;
            SashVec2 at = sash_camera_to_screen(&viewer->base, object->position);
            if (object->kind == SASH_MAP_POINT)
                sash_draw_circle(canvas, at, 4, SASH_COLOR_GREEN);
            gallery_text(canvas,
                         *object->text   ? object->text
                         : *object->name ? object->name
                                         : object->class_name,
                         sash_vec2(at.x, at.y - 14));
        }
}

static void viewer_render_ui(SashScene *self, SashCanvas *canvas)
{
    Viewer *viewer = (Viewer *)self;
    if (sash_collision_outlines())
        label_objects(viewer, canvas);
    char line[256];
    snprintf(line, sizeof line,
             "%.0f%%     Drag or arrows: pan     Wheel: zoom     Home: all     F1: outlines     C: "
             "%s     Esc: quit",
             sash_camera_zoom(self) * 100,
             viewer->mode == SASH_SOLID_SHAPES ? "whole tiles" : "tile shapes");
    sash_fill_rect(canvas, sash_rect(0, SCREEN_HEIGHT - 32, SCREEN_WIDTH, 32), 0xC0101219u);
    gallery_text(canvas, line, sash_vec2(SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT - 16));

    if (viewer->error[0]) {
        SashTextOptions options = sash_text_options();
        options.wrap_width = SCREEN_WIDTH - 32;
        sash_fill_rect(
            canvas, sash_rect(0, 0, SCREEN_WIDTH, sash_text_size(viewer->error, &options).y + 24),
            0xFF802030u);
        sash_draw_text(canvas, viewer->error, sash_vec2(16, 12), &options);
    }
}

static const SashSceneVtbl viewer_vtbl = {.name = "viewer",
                                          .size = sizeof(Viewer),
                                          .enter = viewer_enter,
                                          .update = viewer_update,
                                          .render = viewer_render,
                                          .render_ui = viewer_render_ui};

bool viewer_open(const char *path)
{
    SashMap *map = sash_map_load(path);
    Viewer *viewer = map ? (Viewer *)sash_scene_change(&viewer_vtbl) : NULL;
    if (viewer) {
        viewer->map = map;
        viewer->mode = SASH_SOLID_SHAPES;
    }
    return viewer != NULL;
}
