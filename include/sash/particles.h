/* Particles: dust, sparks and the like. They only show, and meet nothing.
 *
 *     SashParticleOptions sparks = sash_particle_options();
 *     sparks.color = SASH_COLOR_RED;
 *     sash_particles_burst(scene, position, 12, &sparks);
 *
 * For a steady stream, make a small burst whenever sash_timer_every says so. */
#ifndef SASH_PARTICLES_H_INCLUDED
#define SASH_PARTICLES_H_INCLUDED

#include <sash/object.h>
#include <sash/texture.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    float seconds;        /* 0.5; each lives from half of that to all of it */
    float speed;          /* 60 pixels a second; likewise */
    float angle, spread;  /* they fly up to `spread` to either side of `angle`; pi, so all around */
    SashVec2 area;        /* the size of the box in which they start; a point */
    SashVec2 gravity;     /* pixels a second, each second; none */
    float size, end_size; /* in pixels across; 4 and 0 */
    SashColor color, end_color; /* white and SASH_COLOR_NONE, which keeps the first */
    const SashTexture *texture; /* NULL: squares; the burst keeps it alive */
    int group, layer;           /* of the burst; the last group, and layer 0 */
} SashParticleOptions;

SashParticleOptions sash_particle_options(void); /* the defaults */
/* Spawns one object that draws them all, and destroys itself after the last. `options` may be NULL.
 * It takes nothing from sash_random(). */
SashObject *sash_particles_burst(SashScene *scene, SashVec2 position, int count,
                                 const SashParticleOptions *options);

#ifdef __cplusplus
}
#endif

#endif
