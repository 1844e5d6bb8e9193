/* How far apart two bodies are. Only explanations ask, so it is plain rather than fast. */
#ifndef SASH_COLLISION_DISTANCE_H_INCLUDED
#define SASH_COLLISION_DISTANCE_H_INCLUDED

#include "collision/body.h"

/* Of two that are not empty; 0 if they touch or overlap. DBL_MAX if either has no pieces. */
double sash_body_distance(const Body *a, const Body *b);

#endif
