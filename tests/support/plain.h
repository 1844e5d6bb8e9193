/* Geometry done the slow and obvious way, with none of Sash's code: edges that cross, points that
 * are inside, and corners that run into edges. The property tests compare Sash with this. */
#ifndef SASH_TESTS_SUPPORT_PLAIN_H_INCLUDED
#define SASH_TESTS_SUPPORT_PLAIN_H_INCLUDED

#include <sash/sash.h>

enum { PLAIN_MOST_POINTS = 12 };

typedef struct {
    double x, y;
} Spot;

typedef struct {
    Spot position, scale;
    double angle;
} Pose;

/* A circle is one point with a radius. */
typedef struct {
    Spot points[PLAIN_MOST_POINTS];
    int count;
    double radius;
} Outline;

/* A shape that carries its own points. */
typedef struct {
    SashShape shape;
    SashVec2 points[PLAIN_MOST_POINTS];
} Sketch;

Sketch sketch_random(SashRandom *random, float size,
                     bool convex); /* a box, a circle or a polygon */
SashShape sketch_shape(const Sketch *sketch);

Pose plain_pose_of(const SashObject *object);
Spot plain_apply(Pose pose, Spot local);
Outline plain_outline(SashShape shape, Pose pose);
Outline plain_moved(Outline outline, double x, double y);

bool plain_holds(const Outline *outline, Spot spot);
bool plain_overlap(const Outline *a, const Outline *b);
/* When `a`, moving by `path`, first meets `b`: 0 if it starts in it, above 1 if never. */
double plain_impact(const Outline *a, const Outline *b, Spot path);

#endif
