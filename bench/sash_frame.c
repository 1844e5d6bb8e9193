/* One whole frame of a shooter: 5,000 turned, swept, half-transparent bullets against 200 enemies,
 * over a scrolling map of two layers, at 1280 x 720.
 *
 *   sash_frame [FRAME.png]
 *
 * Prints the median ms of the tick, of the drawing and of both, and the slowest of both. */
#include "timing.h"

enum { GROUP_ENEMY, GROUP_BULLET, ENEMIES = 200, BULLETS = 5000, FRAMES = 300 };
enum { TILE = 16, MAP_SIDE = 128, BULLET_LENGTH = 24, BULLET_WIDTH = 12, ENEMY_SIDE = 32 };

typedef struct {
    SashObject base;
    SashVec2 velocity;
    int flash_ticks;
} Flier;

static SashMap *map;
static SashTexture *bullet_texture, *enemy_texture;
static long hits;

/* ---- pictures ---- */

/* With a soft rim. */
static SashTexture *make_oval(int width, int height, SashColor color)
{
    SashColor pixels[ENEMY_SIDE * ENEMY_SIDE];
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            float distance = hypotf((float)(2 * x + 1) / (float)width - 1,
                                    (float)(2 * y + 1) / (float)height - 1);
            pixels[y * width + x] =
                (uint32_t)(255 * fminf(1, fmaxf(0, 3 * (1 - distance)))) << 24 | color;
        }
    return sash_texture_from_pixels(pixels, width, height);
}

/* Four whole tiles for the ground, and four round ones that let it show. */
static void write_tiles(void)
{
    SashCanvas *tiles = sash_canvas_create(4 * TILE, 2 * TILE);
    for (int i = 0; i < 4; i++) {
        float left = (float)(i * TILE);
        sash_fill_rect(tiles, sash_rect(left, 0, TILE, TILE), 0xFF203040 + 0x040404u * (uint32_t)i);
        sash_fill_circle(tiles, sash_vec2(left + 0.5f * TILE, 1.5f * TILE), (float)(4 + i),
                         0xFF306030);
    }
    sash_canvas_save(tiles, "frame_tiles.png");
    sash_canvas_release(tiles);
}

/* Every cell of both layers has a tile. */
static SashMap *make_map(void)
{
    write_tiles();
    FILE *file = fopen("frame.tmj", "w");
    if (!file)
        exit(1);
    fprintf(file,
            "{\"width\":%d,\"height\":%d,\"tilewidth\":%d,\"tileheight\":%d,\"tilesets\":[{"
            "\"firstgid\":1,\"image\":\"frame_tiles.png\",\"tilewidth\":%d,\"tileheight\":%d,"
            "\"transparentcolor\":\"#000000\"}],"
            "\"layers\":[",
            MAP_SIDE, MAP_SIDE, TILE, TILE, TILE, TILE);
    for (int layer = 0; layer < 2; layer++) {
        fputs("{\"type\":\"tilelayer\",\"data\":[", file);
        for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++)
            fprintf(file, "%s%d", i ? "," : "", 1 + 4 * layer + (int)work_random(0, 3.99f));
        fputs(layer ? "]}]}" : "]},", file);
    }
    fclose(file);
    return sash_map_load("frame.tmj");
}

/* ---- objects ---- */

/* It bounces off the edges of the screen, so that all are always drawn. */
static void fly(SashObject *self, float dt)
{
    SashVec2 *velocity = &((Flier *)self)->velocity, at = sash_object_position(self);
    if ((at.x < 0 && velocity->x < 0) || (at.x > WORK_CANVAS_W && velocity->x > 0))
        velocity->x = -velocity->x;
    if ((at.y < 0 && velocity->y < 0) || (at.y > WORK_CANVAS_H && velocity->y > 0))
        velocity->y = -velocity->y;
    sash_object_set_position(self, sash_vec2(at.x + velocity->x * dt, at.y + velocity->y * dt));
}

static void bullet_update(SashObject *self, float dt)
{
    fly(self, dt);
    SashVec2 velocity = ((Flier *)self)->velocity;
    sash_object_set_angle(self, sash_atan2(velocity.y, velocity.x));
}

static void bullet_render(SashObject *self, SashCanvas *canvas)
{
    SashDrawOptions options = sash_draw_options();
    (void)self;
    options.opacity = 0.75f;
    sash_draw_texture(canvas, bullet_texture, sash_vec2(0, 0), &options);
}

static void enemy_update(SashObject *self, float dt)
{
    fly(self, dt);
    ((Flier *)self)->flash_ticks -= ((Flier *)self)->flash_ticks > 0;
}

static void enemy_hit(SashObject *self, const SashContact *contact)
{
    (void)contact;
    ((Flier *)self)->flash_ticks = 1;
    hits++;
}

static void enemy_render(SashObject *self, SashCanvas *canvas)
{
    SashDrawOptions options = sash_draw_options();
    options.flash = ((Flier *)self)->flash_ticks ? 0x80FFFFFF : SASH_COLOR_NONE;
    sash_draw_texture(canvas, enemy_texture, sash_vec2(0, 0), &options);
}

static SashCollider *launch(SashScene *scene, const SashObjectVtbl *vtbl, int group, float speed)
{
    float x = work_random(0, WORK_CANVAS_W), y = work_random(0, WORK_CANVAS_H);
    SashObject *object = sash_object_spawn(scene, vtbl, group, sash_vec2(x, y), NULL);
    ((Flier *)object)->velocity =
        sash_vec2_rotate(sash_vec2(speed, 0), work_random(0, 2 * SASH_PI));
    return sash_object_add_collider(object);
}

/* ---- the scene ---- */

static void stage_enter(SashScene *self)
{
    static const SashObjectVtbl enemy = {.size = sizeof(Flier),
                                         .update = enemy_update,
                                         .render = enemy_render,
                                         .collision_enter = enemy_hit};
    static const SashObjectVtbl bullet = {
        .size = sizeof(Flier), .update = bullet_update, .render = bullet_render};
    map = make_map();
    bullet_texture = make_oval(BULLET_LENGTH, BULLET_WIDTH, 0xFFC040);
    enemy_texture = make_oval(ENEMY_SIDE, ENEMY_SIDE, 0xC03080);
    sash_collision_toggle(self, GROUP_ENEMY, GROUP_BULLET);
    for (int i = 0; i < ENEMIES; i++)
        sash_collider_add_box(launch(self, &enemy, GROUP_ENEMY, 60), sash_vec2(0, 0),
                              sash_vec2(ENEMY_SIDE, ENEMY_SIDE));
    for (int i = 0; i < BULLETS; i++) {
        SashCollider *collider = launch(self, &bullet, GROUP_BULLET, work_random(300, 900));
        sash_collider_add_box(collider, sash_vec2(0, 0),
                              sash_vec2(BULLET_LENGTH - 8, BULLET_WIDTH - 6));
        sash_collider_set_swept(collider, true);
    }
}

static void stage_update(SashScene *self, float dt)
{
    SashVec2 origin = sash_map_origin(map);
    (void)self;
    sash_map_set_origin(map, sash_vec2(origin.x - 20 * dt, origin.y - 50 * dt));
}

static void stage_render(SashScene *self, SashCanvas *canvas)
{
    (void)self;
    sash_draw_map(canvas, map);
}

int main(int count, char **arguments)
{
    static const SashSceneVtbl stage = {
        .enter = stage_enter, .update = stage_update, .render = stage_render};
    static double ticks[FRAMES], drawings[FRAMES], wholes[FRAMES];
    if (!sash_init(&(SashConfig){.width = WORK_CANVAS_W,
                                 .height = WORK_CANVAS_H,
                                 .first_scene = &stage,
                                 .headless = true,
                                 .hide_colliders = true}) ||
        !map)
        return 1;

    for (int frame = -WORK_WARM_UP; frame < FRAMES; frame++) {
        double start = now_ms();
        sash_step();
        double ticked = now_ms();
        sash_render();
        if (frame >= 0) {
            ticks[frame] = ticked - start;
            drawings[frame] = now_ms() - ticked;
            wholes[frame] = ticks[frame] + drawings[frame];
        }
    }
    double whole = work_median(wholes, FRAMES);
    printf("%.3f %.3f %.3f %.3f\n", work_median(ticks, FRAMES), work_median(drawings, FRAMES),
           whole, wholes[FRAMES - 1]);
    if (count > 1)
        sash_canvas_save(sash_canvas(), arguments[1]);
    sash_shutdown();
    return hits == 0;
}
