/* A mover that was clear when it last looked, and is inside a solid now: a wall has closed in, or
 * it or the solid has turned or grown. It gets out if the way is plain. It is crushed if the only
 * ways lead through something, or far along a gap. */
#include "world/motion.h"

static bool is_by_reshaping(const void *context, Strike *strike)
{
    return strike->cast.began_inside && !strike->other.one_way &&
           motion_sees_reshaped(context, strike->other.body);
}

static bool is_wall(const void *context, Strike *strike)
{
    (void)context;
    return !strike->cast.began_inside && !strike->other.one_way;
}

static bool is_other_wall(const void *context, Strike *strike)
{
    return is_wall(context, strike) && !motion_sees_reshaped(context, strike->other.body);
}

/* A solid that turns or grows has no path, so it pushes only by the escape from it. */
static bool is_forced_through(const Motion *motion, Point from)
{
    Point path = minus(motion->at, from);
    Strike strike;
    return sash_solids_cast(&motion->solids, &motion->self, from, path, motion->slack,
                            is_by_reshaping, motion, &strike) &&
           sash_solids_cast(&motion->solids, &motion->self, from, path, motion->slack,
                            is_other_wall, motion, &strike);
}

/* Its shape cannot be cast, being in the wall already, but its middle can. */
static bool has_crossed_a_wall(const Motion *motion, Point from)
{
    Point middle = plus(point_of(motion->rider->position), motion->rider->middle);
    Piece speck = sash_motion_speck(motion, middle);
    Captive captive = {.pieces = &(PieceList){&speck, 1, 1}, .bounds = piece_bounds(&speck)};
    Point path = minus(plus(box_center(motion->self.bounds), motion->at), plus(middle, from));
    Strike strike;
    return sash_solids_cast(&motion->solids, &captive, from, path, motion->slack, is_wall, NULL,
                            &strike);
}

/* `pushed` is how far solids have tried to move it since it last looked. */
static bool find_plain_way(Motion *motion, double pushed)
{
    const Rider *rider = motion->rider;
    Point from = motion->at, size = minus(motion->self.bounds.max, motion->self.bounds.min);
    double near = MIN(size.x, size.y) / 2, far = MAX(size.x, size.y);

    if (motion_sees_reshaped(motion, &motion->object->collider.body))
        return sash_motion_escape(motion, far) &&
               (is_zero(minus(motion->at, from)) || !has_crossed_a_wall(motion, from));
    if (!rider->crushed && !motion->held_up)
        return sash_motion_escape(motion, DBL_MAX) &&
               (length_of(minus(motion->at, from)) <= near || !is_forced_through(motion, from));

    /* Squeezed, it may slip out past a corner, or go on the way it was pressed once that opens. */
    if (sash_motion_escape(motion, MIN(pushed, near) + 4 * motion->slack))
        return true;
    if (!rider->crushed || !sash_motion_escape(motion, far))
        return false;
    Point way = minus(motion->at, from);
    return dot(way, rider->pressure) > 0.7 * length_of(way) && !has_crossed_a_wall(motion, from);
}

bool sash_squeeze_out(Motion *motion, double pushed)
{
    Point from = motion->at;
    if (find_plain_way(motion, pushed))
        return true;
    motion->at = from;
    if (!motion->rider->crushed)
        motion->rider->pressure =
            motion->held_up
                ? motion->pressure
                : sash_escape_deepest(&motion->solids.world->solids.escape, &motion->self, from)
                      .normal;
    return false;
}
