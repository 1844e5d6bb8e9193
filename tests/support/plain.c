#include "plain.h"

#include <math.h>

Sketch sketch_random(SashRandom *random, float size, bool convex)
{
    Sketch sketch = {0};
    SashShape *shape = &sketch.shape;
    shape->kind = (SashShapeKind)sash_random_int(random, SASH_SHAPE_BOX, SASH_SHAPE_POLYGON);
    shape->center.x = sash_random_float(random, -size, size) / 4;
    shape->center.y = sash_random_float(random, -size, size) / 4;
    shape->size.x = sash_random_float(random, size / 4, size);
    shape->size.y = sash_random_float(random, size / 4, size);
    shape->radius = shape->size.x / 2;

    /* A star around the centre, in either winding. */
    shape->point_count = sash_random_int(random, convex ? 3 : 5, PLAIN_MOST_POINTS);
    float winding = sash_random_chance(random, 0.5f) ? 1 : -1;
    for (int i = 0; i < shape->point_count; i++) {
        float angle = winding * ((float)i + sash_random_float(random, 0, 0.4f)) * 2 * SASH_PI /
                      (float)shape->point_count;
        float reach = convex ? 0.6f : sash_random_float(random, 0.15f, 0.8f);
        sketch.points[i] = sash_vec2(shape->center.x + reach * shape->size.x * sash_cos(angle),
                                     shape->center.y + reach * shape->size.y * sash_sin(angle));
    }
    return sketch;
}

SashShape sketch_shape(const Sketch *sketch)
{
    SashShape shape = sketch->shape;
    shape.points = sketch->points;
    return shape;
}

static Spot spot_of(SashVec2 v)
{
    return (Spot){v.x, v.y};
}

Pose plain_pose_of(const SashObject *object)
{
    return (Pose){spot_of(sash_object_world_position(object)),
                  spot_of(sash_object_world_scale(object)), sash_object_world_angle(object)};
}

Spot plain_apply(Pose pose, Spot local)
{
    double x = local.x * pose.scale.x, y = local.y * pose.scale.y, c = cos(pose.angle),
           s = sin(pose.angle);
    return (Spot){pose.position.x + x * c - y * s, pose.position.y + x * s + y * c};
}

Outline plain_outline(SashShape shape, Pose pose)
{
    Outline outline = {.count = shape.kind == SASH_SHAPE_POLYGON ? shape.point_count
                                : shape.kind == SASH_SHAPE_BOX   ? 4
                                                                 : 1};
    for (int i = 0; i < outline.count; i++) {
        Spot local = spot_of(shape.kind == SASH_SHAPE_POLYGON ? shape.points[i] : shape.center);
        if (shape.kind == SASH_SHAPE_BOX) {
            local.x += shape.size.x * (i == 1 || i == 2 ? 0.5 : -0.5);
            local.y += shape.size.y * (i >= 2 ? 0.5 : -0.5);
        }
        outline.points[i] = plain_apply(pose, local);
    }
    if (shape.kind == SASH_SHAPE_CIRCLE)
        outline.radius = shape.radius * fmax(fabs(pose.scale.x), fabs(pose.scale.y));
    return outline;
}

Outline plain_moved(Outline outline, double x, double y)
{
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = (Spot){outline.points[i].x + x, outline.points[i].y + y};
    return outline;
}

static double side(Spot a, Spot b, Spot p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static double distance_to_edge(Spot p, Spot a, Spot b)
{
    double x = b.x - a.x, y = b.y - a.y, squared = x * x + y * y;
    double t = squared > 0 ? fmin(1, fmax(0, ((p.x - a.x) * x + (p.y - a.y) * y) / squared)) : 0;
    return hypot(p.x - a.x - t * x, p.y - a.y - t * y);
}

static Spot after(const Outline *outline, int i)
{
    return outline->points[(i + 1) % outline->count];
}

bool plain_holds(const Outline *outline, Spot spot)
{
    bool inside =
        hypot(spot.x - outline->points[0].x, spot.y - outline->points[0].y) < outline->radius;
    for (int i = 0; i < outline->count; i++) {
        Spot a = outline->points[i], b = after(outline, i);
        if ((a.y > spot.y) != (b.y > spot.y) &&
            spot.x < a.x + (spot.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

bool plain_overlap(const Outline *a, const Outline *b)
{
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++) {
            Spot p = a->points[i], q = after(a, i), r = b->points[k], s = after(b, k);
            if (side(p, q, r) * side(p, q, s) < 0 && side(r, s, p) * side(r, s, q) < 0)
                return true;
            if (a->radius + b->radius > 0 &&
                fmin(distance_to_edge(p, r, s), distance_to_edge(r, p, q)) < a->radius + b->radius)
                return true;
        }
    return plain_holds(a, b->points[0]) || plain_holds(b, a->points[0]);
}

/* When a point on its path comes within `radius` of the edge from a to b; 2 if it does not. */
static double time_to_edge(Spot p, Spot path, Spot a, Spot b, double radius)
{
    Spot end = {p.x + path.x, p.y + path.y};
    double first = 2, length = hypot(b.x - a.x, b.y - a.y);
    if (length > 0) {
        double before = side(a, b, p) / length, later = side(a, b, end) / length;
        double t = (before - copysign(radius, before)) / (before - later);
        double along =
            (p.x + t * path.x - a.x) * (b.x - a.x) + (p.y + t * path.y - a.y) * (b.y - a.y);
        if (t >= 0 && t <= 1 && along >= 0 && along <= length * length)
            first = t;
    }
    double x = p.x - a.x, y = p.y - a.y, speed = path.x * path.x + path.y * path.y,
           half = x * path.x + y * path.y;
    double room = half * half - speed * (x * x + y * y - radius * radius);
    if (radius > 0 && room > 0 && half < 0)
        first = fmin(first, (-half - sqrt(room)) / speed);
    return first;
}

double plain_impact(const Outline *a, const Outline *b, Spot path)
{
    if (plain_overlap(a, b))
        return 0;
    double first = 2, radius = a->radius + b->radius;
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++) {
            first =
                fmin(first, time_to_edge(a->points[i], path, b->points[k], after(b, k), radius));
            first = fmin(first, time_to_edge(b->points[k], (Spot){-path.x, -path.y}, a->points[i],
                                             after(a, i), radius));
        }
    return first;
}
