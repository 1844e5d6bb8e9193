/* The mover: walks, falls, slides and bounces an object among solids.
 *
 *     player->mover.velocity.x = 120 * direction;
 *     player->mover.velocity.y += 900 * dt;
 *     sash_object_move(self, &player->mover, dt);
 *
 * Gravity is yours to add. Solids need not be paired with the object's group. */
#ifndef SASH_MOVER_H_INCLUDED
#define SASH_MOVER_H_INCLUDED

#include <sash/math.h>
#include <sash/object.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Keep one in your object, from tick to tick. */
typedef struct {
    uint32_t solid_groups; /* of SASH_GROUP_BIT */
    SashVec2 velocity; /* pixels a second; a hit removes the part that points into the surface */
    float max_slope;   /* the steepest ground, in radians; 0 for top-down, where all is wall */
    float bounce;      /* 0 slides, 1 reflects at full speed */
    bool drop_through; /* while set, one-way colliders do not hold it */

    bool on_ground, on_wall, on_ceiling; /* results of the last move */
    SashObjectId ground, wall, ceiling;
    SashVec2 ground_normal, wall_normal, ceiling_normal;
    bool crushed; /* it is squeezed between two solids; it cannot move meanwhile */

    float step_height; /* it walks up and down steps of so many pixels; 0 */
    float corner_slip; /* rising, it slips so many pixels aside to miss a ceiling's corner; 0 */

    int ground_shape, wall_shape, ceiling_shape; /* more results: the numbers of the shapes hit */
} SashMover;

/* Moves by velocity * dt without entering a solid, at any speed, and rides the ground it stands
 * on, with no lag, whichever of the two updates first. On ground, unless it bounces, downward
 * velocity is dropped, so it does not slide, and velocity.x is its speed along the slope. It stops
 * at touching, which is no contact: read what it hit from the results. Started inside a solid, it
 * first gets out by the shortest way. */
void sash_object_move(SashObject *object, SashMover *mover, float dt);

#ifdef __cplusplus
}
#endif

#endif
