/* What stands still and waits for the hero: coins, lamps, the owl and the goal. Their group is
 * paired only with the hero's, so whoever touches one is the hero. */
#include "game.h"

typedef struct {
    SashObject base;
    const SashMapObject *source;
    SashAnimator animator;
    int64_t bit; /* a coin's, in the progress */
} Item;

static Item *set_up(SashObject *self, const void *source, const SashSheet *sheet, const char *clip,
                    SashRect reach)
{
    Item *item = (Item *)self;
    item->source = source;
    sash_animator_play(&item->animator, sheet, clip, 0);
    sash_collider_add_box(sash_object_add_collider(self), sash_rect_center(reach),
                          sash_rect_size(reach));
    return item;
}

static void animate(SashObject *self, float dt)
{
    sash_animator_advance(&((Item *)self)->animator, dt);
}

/* ---- a coin ---- */

static void coin_create(SashObject *self, const void *args)
{
    Level *level = level_of(self);
    Item *coin = set_up(self, args, assets.coin, NULL, sash_rect(-6, -6, 12, 12));
    coin->bit = (int64_t)1 << level->coin_count++ % 63;
    if (progress.coins[level->number] & coin->bit)
        sash_object_destroy(self);
}

static void coin_take(SashObject *self, const SashContact *contact)
{
    (void)contact;
    progress.coins[level_of(self)->number] |= ((Item *)self)->bit;
    play_sound(assets.chime, 1);
    make_sparks(self, sash_vec2(0, 0), 8, COLOR_FLAME);
    sash_object_destroy(self);
}

static void coin_render(SashObject *self, SashCanvas *canvas)
{
    sash_draw_animator(canvas, &((Item *)self)->animator, sash_vec2(0, 0), NULL);
}

const SashObjectVtbl coin_vtbl = {.name = "coin",
                                  .size = sizeof(Item),
                                  .create = coin_create,
                                  .update = animate,
                                  .render = coin_render,
                                  .collision_enter = coin_take};

/* ---- a lamp: a checkpoint, which also heals and saves ---- */

static void lamp_create(SashObject *self, const void *args)
{
    bool lit = ((const SashMapObject *)args)->id == progress.lamp;
    set_up(self, args, assets.lamp, lit ? "lit" : "dark", sash_rect(-8, -72, 16, 72));
}

static void lamp_light(SashObject *self, const SashContact *contact)
{
    Item *lamp = (Item *)self;
    hero_heal(contact->other);
    if (progress.lamp == lamp->source->id)
        return;
    progress.lamp = lamp->source->id;
    progress_store();
    level_of(self)->checkpoint = sash_object_position(self);
    sash_animator_play(&lamp->animator, assets.lamp, "lit", 0);
    play_sound(assets.kindle, 1);
    make_sparks(self, sash_vec2(0, -23), 14, COLOR_FLAME);
}

static void lamp_render(SashObject *self, SashCanvas *canvas)
{
    const Item *lamp = (Item *)self;
    if (lamp->animator.frame > 0)
        draw_glow(canvas, sash_vec2(0, -23), 1.5f);
    draw_standing(canvas, &lamp->animator, SASH_COLOR_NONE);
}

const SashObjectVtbl lamp_vtbl = {.name = "lamp",
                                  .size = sizeof(Item),
                                  .create = lamp_create,
                                  .update = animate,
                                  .render = lamp_render,
                                  .collision_enter = lamp_light};

/* ---- the owl, whose lines are its properties `en` and `ko` in Tiled ---- */

static void owl_create(SashObject *self, const void *args)
{
    set_up(self, args, assets.owl, "asleep", sash_rect(-28, -24, 56, 24));
}

static void owl_update(SashObject *self, float dt)
{
    (void)dt;
    Item *owl = (Item *)self;
    bool near = sash_collider_contact_count(sash_object_collider(self)) > 0;
    sash_animator_play(&owl->animator, assets.owl, near ? "awake" : "asleep", 0);
    if (near && sash_action_pressed("talk"))
        talk_open(sash_property_text(owl->source->properties, words("en", "ko"), ""));
}

static void owl_render(SashObject *self, SashCanvas *canvas)
{
    draw_standing(canvas, &((Item *)self)->animator, SASH_COLOR_NONE);
}

const SashObjectVtbl owl_vtbl = {.name = "owl",
                                 .size = sizeof(Item),
                                 .create = owl_create,
                                 .update = owl_update,
                                 .render = owl_render};

/* ---- the goal ---- */

static void goal_create(SashObject *self, const void *args)
{
    set_up(self, args, assets.gate, NULL, sash_rect(-2, -34, 10, 34));
}

static void goal_reach(SashObject *self, const SashContact *contact)
{
    (void)contact;
    sash_collider_set_enabled(sash_object_collider(self), false);
    play_sound(assets.fanfare, 1);
    make_sparks(self, sash_vec2(0, -24), 30, COLOR_FLAME);
    level_finish(level_of(self));
}

static void goal_render(SashObject *self, SashCanvas *canvas)
{
    draw_standing(canvas, &((Item *)self)->animator, SASH_COLOR_NONE);
    draw_glow(canvas, sash_vec2(0, -20), 2);
}

const SashObjectVtbl goal_vtbl = {.name = "goal",
                                  .size = sizeof(Item),
                                  .create = goal_create,
                                  .update = animate,
                                  .render = goal_render,
                                  .collision_enter = goal_reach};
