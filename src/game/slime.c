/* A slime walks until it meets a wall, a ledge or spikes. One that is `tough` in Tiled takes two
 * blows. */
#include "game.h"

typedef struct {
    SashObject base;
    SashMover mover;
    SashAnimator animator;
    bool tough;
    int health;
    float way;
    SashTimer reeling;
} Slime;

static void slime_create(SashObject *self, const void *args)
{
    Slime *slime = (Slime *)self;
    slime->tough = sash_property_bool(((const SashMapObject *)args)->properties, "tough", false);
    slime->health = slime->tough ? 2 : 1;
    slime->way = -1;
    slime->mover = (SashMover){.solid_groups = SASH_GROUP_BIT(GROUP_GROUND), .max_slope = 0.8f};
    sash_collider_add_box(sash_object_add_collider(self), sash_vec2(0, -4), sash_vec2(12, 8));
    sash_animator_play(&slime->animator, assets.slime, slime->tough ? "red" : "blue", 0);
}

void slime_hit(SashObject *self, float direction)
{
    Slime *slime = (Slime *)self;
    slime->health--;
    slime->way = -direction;
    slime->mover.velocity = sash_vec2(direction * 70, -90);
    sash_timer_start(&slime->reeling, slime->health > 0 ? 0.35f : 0.12f);
    sash_collider_set_enabled(sash_object_collider(self), slime->health > 0);
    make_sparks(self, sash_vec2(0, -5), 6, COLOR_CREAM);
}

/* A ray down, just in front of it, must find ground before anything else. */
static bool can_go_on(const Slime *slime)
{
    SashVec2 ahead =
        sash_vec2_add(sash_object_position(&slime->base), sash_vec2(slime->way * 8, -8));
    SashFilter filter = {SASH_GROUP_BIT(GROUP_GROUND) | SASH_GROUP_BIT(GROUP_SPIKES), NULL};
    SashHit hit;
    return !slime->mover.on_wall &&
           sash_query_ray(sash_object_scene(&slime->base), ahead, sash_vec2(ahead.x, ahead.y + 23),
                          filter, &hit) &&
           sash_object_group(hit.object) == GROUP_GROUND;
}

static void slime_update(SashObject *self, float dt)
{
    Slime *slime = (Slime *)self;
    bool recovers = sash_timer_advance(&slime->reeling, dt);
    if ((recovers && slime->health <= 0) ||
        sash_object_position(self).y > sash_map_bounds(level_of(self)->map).max.y + 16) {
        make_sparks(self, sash_vec2(0, -5), 16, slime->tough ? COLOR_RED : COLOR_BLUE);
        sash_object_destroy(self);
        return;
    }
    if (!sash_timer_running(&slime->reeling) && slime->mover.on_ground) {
        slime->way = can_go_on(slime) ? slime->way : -slime->way;
        slime->mover.velocity.x = slime->way * (slime->tough ? 36.0f : 24.0f);
    }
    slime->mover.velocity.y += GRAVITY * dt;
    sash_object_move(self, &slime->mover, dt);
    sash_object_set_scale(self, sash_vec2(slime->way, 1));
    sash_animator_advance(&slime->animator, dt);
}

static void slime_render(SashObject *self, SashCanvas *canvas)
{
    const Slime *slime = (Slime *)self;
    draw_standing(canvas, &slime->animator,
                  sash_timer_fraction(&slime->reeling) < 0.6f ? COLOR_CREAM : SASH_COLOR_NONE);
}

const SashObjectVtbl slime_vtbl = {.name = "slime",
                                   .size = sizeof(Slime),
                                   .create = slime_create,
                                   .update = slime_update,
                                   .render = slime_render};
