/* Colliders: one an object, of any number of shapes in the object's own space.
 *
 *     sash_collider_add_box(sash_object_add_collider(self), sash_vec2(0, 0), sash_vec2(32, 48));
 *
 * The shapes follow the object's position, angle and scale. Two colliders meet only if the scene
 * has paired their groups (collision.h). contact.h has the events. */
#ifndef SASH_COLLIDER_H_INCLUDED
#define SASH_COLLIDER_H_INCLUDED

#include <sash/math.h>
#include <sash/object.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashCollider SashCollider;

SashCollider *sash_object_add_collider(SashObject *object); /* makes it, or gives the one it has */
SashCollider *sash_object_collider(const SashObject *object); /* NULL: none */
SashObject *sash_collider_object(const SashCollider *collider);
uint64_t sash_collider_id(const SashCollider *collider); /* rises with creation, never reused */

/* ---- shapes ---- */

typedef enum { SASH_SHAPE_BOX = 1, SASH_SHAPE_CIRCLE, SASH_SHAPE_POLYGON } SashShapeKind;

typedef struct {
    SashShapeKind kind;
    SashVec2 center;        /* of a box or a circle */
    SashVec2 size;          /* of a box */
    float radius;           /* of a circle */
    const SashVec2 *points; /* of a polygon */
    int point_count;
} SashShape;

SashShape sash_shape_box(SashVec2 center, SashVec2 size);
SashShape sash_shape_circle(SashVec2 center, float radius);
SashShape sash_shape_polygon(const SashVec2 *points, int count); /* points at yours; no copy */

/* Each returns the shape's number, or -1. Numbers count up from 0, and removing a shape renumbers
 * no other. A box turns with its object. A circle takes the larger absolute scale. A polygon may be
 * concave, in either winding, but may not cross itself; its points are copied. */
int sash_collider_add_box(SashCollider *collider, SashVec2 center, SashVec2 size);
int sash_collider_add_circle(SashCollider *collider, SashVec2 center, float radius);
int sash_collider_add_polygon(SashCollider *collider, const SashVec2 *points, int count);
int sash_collider_add_shape(SashCollider *collider, SashShape shape);

/* Returns how many shapes it has, and writes the first `capacity` of their numbers. */
int sash_collider_shapes(const SashCollider *collider, int *numbers, int capacity);
/* A polygon's points are valid until that shape is changed or removed. */
bool sash_collider_shape(const SashCollider *collider, int shape, SashShape *found);
bool sash_collider_set_shape(SashCollider *collider, int shape, SashShape replacement);
bool sash_collider_remove_shape(SashCollider *collider, int shape);
void sash_collider_clear(SashCollider *collider);

/* World space, as it stands now. With no shapes, the point where the object is. */
SashRect sash_collider_bounds(const SashCollider *collider);

/* ---- settings ---- */

SashVec2 sash_collider_offset(const SashCollider *collider);
bool sash_collider_set_offset(SashCollider *collider, SashVec2 offset); /* shifts every shape */
bool sash_collider_enabled(const SashCollider *collider);
void sash_collider_set_enabled(SashCollider *collider, bool enabled); /* off: nothing sees it */
bool sash_collider_swept(const SashCollider *collider);
void sash_collider_set_swept(SashCollider *collider, bool swept); /* meets all along its path */
bool sash_collider_one_way(const SashCollider *collider);
void sash_collider_set_one_way(SashCollider *collider, bool one_way); /* to a mover: from above */

#ifdef __cplusplus
}
#endif

#endif
