/* Exact questions about two whole bodies. */
#ifndef SASH_COLLISION_NARROW_H_INCLUDED
#define SASH_COLLISION_NARROW_H_INCLUDED

#include "collision/body.h"
#include "collision/escape.h"

#include <sash/contact.h>

/* Where two bodies first met on their paths, as the first of them sees it. */
typedef struct SashImpact {
    SashManifold manifold;
    double time;
} Impact;

typedef ARRAY(SashManifold) ManifoldList;

/* Working memory. A zeroed one is ready. */
typedef struct {
    PieceList first, second, first_shape, second_shape;
    ManifoldList manifolds;
    Escape escape;
} Narrow;

bool sash_narrow_overlap(Narrow *narrow, const Body *a, const Body *b);
/* Both have just come to where they are, straight along their paths. */
bool sash_narrow_impact(Narrow *narrow, const Body *a, Point path_a, const Body *b, Point path_b,
                        Impact *impact);
/* One for each overlapping shape pair; valid until the next call. */
const ManifoldList *sash_narrow_manifolds(Narrow *narrow, const Body *a, const Body *b);
SashVec2 sash_narrow_push(Narrow *narrow, const Body *a, const Body *b);
void sash_narrow_free(Narrow *narrow);

#endif
