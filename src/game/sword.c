/* The sword: a child of the hero, so it moves and turns around with them. Its collider is on only
 * in the frames that cut, which makes each swing one enter for each enemy. */
#include "game.h"

typedef struct {
    SashObject base;
    SashAnimator animator;
    bool swinging;
} Sword;

static void sword_create(SashObject *self, const void *args)
{
    (void)args;
    SashCollider *collider = sash_object_add_collider(self);
    sash_collider_add_box(collider, sash_vec2(0, 0), sash_vec2(22, 22));
    sash_collider_set_enabled(collider, false);
}

void sword_swing(SashObject *self)
{
    Sword *sword = (Sword *)self;
    if (sword->swinging)
        return;
    sword->swinging = true;
    sash_animator_play(&sword->animator, assets.sword, "swing", SASH_CLIP_ONCE | SASH_CLIP_RESTART);
    play_sound(assets.swing, 1);
}

bool sword_swinging(const SashObject *self)
{
    return ((const Sword *)self)->swinging;
}

static void sword_update(SashObject *self, float dt)
{
    Sword *sword = (Sword *)self;
    if (!sword->swinging)
        return;
    sash_animator_advance(&sword->animator, dt);
    sword->swinging = !sash_animator_finished(&sword->animator);
    sash_collider_set_enabled(sash_object_collider(self),
                              sash_animator_touched(&sword->animator, 1, 2));
}

static void sword_strike(SashObject *self, const SashContact *contact)
{
    slime_hit(contact->other, sash_object_world_scale(self).x);
    play_sound(assets.hit, 1);
    sash_time_freeze(4); /* hit-stop: the blow seems to meet something */
    sash_camera_shake(sash_object_scene(self), 6, 0.15f);
    sash_pad_rumble(SASH_PAD_ANY, 0.2f, 0.6f, 0.1f);
}

static void sword_render(SashObject *self, SashCanvas *canvas)
{
    if (sword_swinging(self))
        sash_draw_animator(canvas, &((Sword *)self)->animator, sash_vec2(0, 0), NULL);
}

const SashObjectVtbl sword_vtbl = {.name = "sword",
                                   .size = sizeof(Sword),
                                   .create = sword_create,
                                   .update = sword_update,
                                   .render = sword_render,
                                   .collision_enter = sword_strike};
