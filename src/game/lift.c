/* A moving platform, which goes to and fro between the ends of its polyline in Tiled. It only sets
 * its position: the mover of whoever stands on it does the riding. */
#include "game.h"

static const float mean_speed = 36;

typedef struct {
    SashObject base;
    SashVec2 from, to;
    SashTimer trip;
} Lift;

static void start_trip(Lift *lift, SashVec2 from, SashVec2 to)
{
    lift->from = from;
    lift->to = to;
    sash_timer_start(&lift->trip, sash_vec2_distance(from, to) / mean_speed);
}

static void lift_create(SashObject *self, const void *args)
{
    const SashMapObject *line = args;
    SashCollider *collider = sash_object_add_collider(self);
    sash_collider_add_box(collider, sash_vec2(0, 2), sash_vec2(46, 4));
    sash_collider_set_one_way(collider, true);
    if (line->point_count < 2)
        return;
    start_trip((Lift *)self, sash_vec2_add(line->position, line->points[0]),
               sash_vec2_add(line->position, line->points[line->point_count - 1]));
    sash_object_teleport(self, ((Lift *)self)->from);
}

static void lift_update(SashObject *self, float dt)
{
    Lift *lift = (Lift *)self;
    if (sash_timer_advance(&lift->trip, dt))
        start_trip(lift, lift->to, lift->from);
    if (sash_timer_running(&lift->trip))
        sash_object_set_position(
            self, sash_vec2_lerp(lift->from, lift->to,
                                 sash_ease(SASH_EASE_IN_OUT, sash_timer_fraction(&lift->trip))));
}

static void lift_render(SashObject *self, SashCanvas *canvas)
{
    (void)self;
    sash_draw_texture(canvas, assets.lift, sash_vec2(0, 5), NULL);
}

const SashObjectVtbl lift_vtbl = {.name = "lift",
                                  .size = sizeof(Lift),
                                  .create = lift_create,
                                  .update = lift_update,
                                  .render = lift_render};
