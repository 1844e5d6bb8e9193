/* What solids do to a mover: its ground carries it, and walls push and crush it. This runs before
 * each move, and again after all updates, so it does not matter which of the two updates first. */
#include "world/motion.h"

enum {
    FASTEST_PUSH = 64, /* pixels a tick; a solid that jumps farther has just appeared there */
    MOST_SLIDES = 4,
};

void sash_rider_stand_on(Rider *rider, const Object *ground)
{
    rider->ground = ground ? ground->id : 0;
    if (ground) {
        rider->ground_place = object_world_transform(ground);
        rider->ground_teleports = ground->teleports;
    }
}

/* Moves it without the solid that does the moving, sliding along the others. */
static double shove(Motion *motion, const Body *by, Point path)
{
    double distance = length_of(path);
    Strike strike;
    motion->solids.skip = by;
    for (int slide = 0; slide < MOST_SLIDES && sash_motion_advance(motion, path, &strike);
         slide++) {
        path = times(path, 1 - strike.cast.time);
        path = minus(path, times(strike.cast.normal, dot(path, strike.cast.normal)));
    }
    motion->solids.skip = NULL;
    return distance;
}

/* The ground's scale is left out: an enemy that turns around must not fling what stands on it. */
static double carry(Motion *motion, const Object *ground)
{
    Transform was = motion->rider->ground_place, now = object_world_transform(ground);
    Point path = minus(point_of(now.position), point_of(was.position));
    if (now.angle != was.angle) {
        Point feet = {box_center(motion->self.bounds).x, motion->self.bounds.max.y};
        Point arm = minus(feet, point_of(was.position)),
              turn = sash_direction((double)now.angle - was.angle);
        path = plus(
            path,
            minus((Point){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x}, arm));
    }
    sash_rider_stand_on(motion->rider, ground);
    return is_zero(path) ? 0 : shove(motion, &ground->collider.body, path);
}

/* As the solid sees it, the mover has come at it along the reverse of its path. */
static double give_way(Motion *motion, const Body *solid)
{
    Point path = space_path(&motion->solids.world->space, solid);
    if (solid->moved_at <= motion->rider->looked_at || length_of(path) > FASTEST_PUSH)
        return 0;
    if (solid->is_mover &&
        !boxes_overlap(body_box(solid), box_moved(motion->self.bounds, motion->at)))
        return 0; /* it may have gone around */

    Strike strike;
    motion->solids.only = solid;
    bool struck = sash_motion_cast(motion, plus(motion->at, path), times(path, -1), &strike) &&
                  !strike.cast.began_inside;
    motion->solids.only = NULL;
    return struck ? shove(motion, solid,
                          times(strike.cast.normal,
                                dot(path, strike.cast.normal) * (1 - strike.cast.time)))
                  : 0;
}

static double give_way_to_all(Motion *motion, const Body *ground)
{
    World *world = motion->solids.world;
    if (!sash_space_any_awake(&world->space, motion->solids.groups))
        return 0;
    int count = sash_solids_bodies(
        &motion->solids, box_grown(box_moved(motion->self.bounds, motion->at), FASTEST_PUSH),
        (Point){0, 0}, true);

    PointerList *pushers = &world->scratch; /* a shove uses the list that they are in */
    pushers->count = 0;
    for (int i = 0; i < count; i++)
        if (world->solids.bodies.items[i] != ground)
            ARRAY_PUSH(*pushers, (void *)world->solids.bodies.items[i]);
    double pushed = 0;
    for (int i = 0; i < pushers->count; i++)
        pushed += give_way(motion, pushers->items[i]);
    return pushed;
}

static const Object *ground_of(const Motion *motion)
{
    const Rider *rider = motion->rider;
    const Object *ground = sash_registry_find(motion->solids.world->registry, rider->ground);
    bool holds = ground && ground->teleports == rider->ground_teleports &&
                 ground->collider.body.place != BODY_ABSENT &&
                 rider->solid_groups & SASH_GROUP_BIT(ground->group) &&
                 !sash_family_related(ground, motion->object);
    return holds ? ground : NULL;
}

void sash_rider_yield(Motion *motion)
{
    Rider *rider = motion->rider;
    const Object *object = motion->object;
    bool continues = rider->looked_at && object->world->ticks - rider->tick <= 1 &&
                     rider->teleports == object->teleports;
    bool where_left = vec2_equal(rider->position, object->collider.body.position);
    const Object *ground = continues ? ground_of(motion) : NULL;

    double pushed = ground ? carry(motion, ground) : 0;
    if (continues)
        pushed += give_way_to_all(motion, ground ? &ground->collider.body : NULL);

    /* Squeezed, it may slip out past a corner, but never so far as to jump through a wall. */
    Point size = minus(motion->self.bounds.max, motion->self.bounds.min);
    bool squeezed = continues && where_left && (pushed > 0 || rider->crushed);
    double limit = squeezed ? MIN(pushed, MIN(size.x, size.y) / 2) + 4 * motion->slack : DBL_MAX;
    rider->crushed = motion->self.pieces->count > 0 && !sash_motion_escape(motion, limit);
}

static void catch_up(Object *object)
{
    if (!sash_space_any_awake(&object->world->space, object->rider->solid_groups))
        return;
    Motion motion;
    sash_motion_begin(&motion, object);
    sash_rider_yield(&motion);
    if (!is_zero(motion.at))
        sash_motion_finish(&motion);
    object->rider->looked_at = ++object->world->space.clock;
}

/* Of a stack of crates on a lift, the lowest goes first. */
void sash_world_catch_up_movers(World *world)
{
    int listed = world->movers.count;
    for (int i = 0; i < listed; i++) {
        for (Object *at = sash_registry_find(world->registry, world->movers.items[i]);
             at && at->rider && at->rider->waiting;
             at = sash_registry_find(world->registry, at->rider->ground)) {
            at->rider->waiting = false;
            ARRAY_PUSH(world->movers, at->id);
        }
        while (world->movers.count > listed)
            catch_up(
                sash_registry_find(world->registry, world->movers.items[--world->movers.count]));
    }
    world->movers.count = 0;
}
