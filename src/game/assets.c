/* The game's files, all of them embedded in the .exe, and a few ways to show and play them. */
#include "game.h"

#include <stdio.h>

Assets assets;

/* A strip of frames, side by side. */
static SashSheet *load_strip(const char *path, int frame_width)
{
    SashTexture *texture = sash_texture_load(path);
    return sash_sheet_from_grid(texture, frame_width, (int)sash_texture_size(texture).y);
}

static void add_clip(SashSheet *sheet, const char *name, int first, int last, float frame_seconds)
{
    sash_sheet_add_clip(sheet, name, first, last, frame_seconds, SASH_FRAMES_FORWARD);
}

static void load_art(void)
{
    assets.hero = load_strip("res/art/hero.png", 24);
    add_clip(assets.hero, "stand", 0, 3, 0.4f);
    add_clip(assets.hero, "run", 4, 9, 0.075f);
    add_clip(assets.hero, "rise", 10, 10, 1);
    add_clip(assets.hero, "fall", 11, 11, 1);
    add_clip(assets.hero, "strike", 12, 12, 1);
    assets.sword = load_strip("res/art/sword.png", 32);
    add_clip(assets.sword, "swing", 0, 3, 0.055f);
    assets.slime = load_strip("res/art/slime.png", 20);
    add_clip(assets.slime, "blue", 0, 3, 0.16f);
    add_clip(assets.slime, "red", 4, 7, 0.12f);
    assets.lamp = load_strip("res/art/lamp.png", 16);
    add_clip(assets.lamp, "dark", 0, 0, 1);
    add_clip(assets.lamp, "lit", 1, 2, 0.2f);
    assets.owl = load_strip("res/art/owl.png", 16);
    add_clip(assets.owl, "awake", 0, 0, 1);
    add_clip(assets.owl, "asleep", 1, 1, 1);
    assets.coin = load_strip("res/art/coin.png", 12);
    assets.gate = load_strip("res/art/gate.png", 40);
    assets.lift = sash_texture_load("res/art/lift.png");
    assets.heart = sash_texture_load("res/art/heart.png");
    assets.glow = sash_texture_load("res/art/glow.png");
    assets.logo = sash_texture_load("res/art/logo.png");
}

static void load_sounds(void)
{
    assets.jump = sash_sound_load("res/sounds/jump.wav");
    assets.land = sash_sound_load("res/sounds/land.wav");
    assets.chime = sash_sound_load("res/sounds/coin.wav");
    assets.swing = sash_sound_load("res/sounds/swing.wav");
    assets.hit = sash_sound_load("res/sounds/hit.wav");
    assets.hurt = sash_sound_load("res/sounds/hurt.wav");
    assets.kindle = sash_sound_load("res/sounds/lamp.wav");
    assets.click = sash_sound_load("res/sounds/click.wav");
    assets.fanfare = sash_sound_load("res/sounds/goal.wav");
}

/* A missing picture or sound is reported, and the game goes on without it. Not so a level. */
bool assets_load(void)
{
    load_art();
    load_sounds();
    for (int i = 0; i < LEVEL_COUNT; i++) {
        char path[64];
        snprintf(path, sizeof path, "res/levels/level%d.tmx", i + 1);
        assets.levels[i] = sash_map_load(path);
        if (!assets.levels[i])
            return false;
    }
    return true;
}

void draw_standing(SashCanvas *canvas, const SashAnimator *animator, SashColor flash)
{
    SashDrawOptions options = sash_draw_options();
    options.pivot.y = 1;
    options.flash = flash;
    sash_draw_animator(canvas, animator, sash_vec2(0, 0), &options);
}

void draw_glow(SashCanvas *canvas, SashVec2 center, float scale)
{
    SashDrawOptions options = sash_draw_options();
    options.additive = true;
    options.scale = sash_vec2(scale, scale);
    options.opacity = 0.8f + 0.2f * sash_sin((float)sash_time_seconds() * 5);
    sash_draw_texture(canvas, assets.glow, center, &options);
}

void play_sound(const SashSound *sound, float pitch)
{
    SashPlayOptions options = sash_play_options();
    options.pitch = pitch;
    sash_sound_play(sound, &options);
}

/* It is never released, so that it can fade out in the next scene. */
void play_music_of(const SashMap *map)
{
    sash_music_play(sash_sound_load(sash_property_text(sash_map_properties(map), "music", NULL)),
                    1);
}

void make_sparks(SashObject *at, SashVec2 offset, int count, SashColor color)
{
    SashParticleOptions options = sash_particle_options();
    options.speed = 20 + 4 * (float)count;
    options.gravity.y = 90;
    options.size = 3;
    options.color = color;
    sash_particles_burst(sash_object_scene(at), sash_object_to_world(at, offset), count, &options);
}

void make_fireflies(SashScene *scene)
{
    SashParticleOptions options = sash_particle_options();
    options.area = sash_rect_size(sash_camera_view(scene));
    options.seconds = 4;
    options.speed = 8;
    options.gravity.y = -2;
    options.size = options.end_size = 1;
    options.color = COLOR_FLAME;
    options.end_color = 0x00FFCB4Du;
    sash_particles_burst(scene, sash_camera_position(scene), 3, &options);
}
