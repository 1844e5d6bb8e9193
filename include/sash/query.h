/* Queries: what is there?
 *
 * They see enabled colliders where they stand now, whatever groups are paired, and go through the
 * broad phase, so a far object costs nothing. They change nothing, and also work while drawing.
 *
 *     SashHit hit;
 *     if (sash_query_ray(scene, eye, target, (SashFilter){SASH_GROUP_BIT(GROUP_WALL), self}, &hit))
 */
#ifndef SASH_QUERY_H_INCLUDED
#define SASH_QUERY_H_INCLUDED

#include <sash/collider.h>
#include <sash/math.h>
#include <sash/object.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SASH_ALL_GROUPS 0xFFFFFFFFu

typedef struct {
    uint32_t groups;          /* of SASH_GROUP_BIT */
    const SashObject *ignore; /* with its ancestors and descendants; may be NULL */
} SashFilter;

typedef struct {
    SashObject *object;
    SashVec2 point, normal; /* on the shape that was hit, and away from it */
    float fraction;         /* of the way from `from` to `to` */
    int shape;              /* its number in the object's collider */
} SashHit;

/* The nearest hit; `hit` may be NULL. A shape that holds `from` is skipped. A ray that only grazes
 * a shape hits it, so none slips between two tiles. */
bool sash_query_ray(SashScene *scene, SashVec2 from, SashVec2 to, SashFilter filter, SashHit *hit);
/* The same for a shape whose origin goes from `from` to `to`. What it overlaps at the start is
 * skipped, and so is what it only slides along. */
bool sash_query_cast(SashScene *scene, SashShape shape, SashVec2 from, SashVec2 to,
                     SashFilter filter, SashHit *hit);

/* Each returns how many overlap, or -1, and writes the first `capacity` of them, by collider id.
 * Touching is not overlapping, but a point on an edge counts. */
int sash_query_point(SashScene *scene, SashVec2 point, SashFilter filter, SashObject **found,
                     int capacity);
int sash_query_rect(SashScene *scene, SashRect rect, SashFilter filter, SashObject **found,
                    int capacity);
int sash_query_circle(SashScene *scene, SashVec2 center, float radius, SashFilter filter,
                      SashObject **found, int capacity);

#ifdef __cplusplus
}
#endif

#endif
