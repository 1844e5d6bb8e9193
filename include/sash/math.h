/* Vectors, rectangles and a few scalar helpers.
 *
 * Units are pixels and radians, y points down, and positive angles turn clockwise on screen.
 * Use sash_sin, sash_cos and sash_atan2 in game logic: the C library's differ in the last bit from
 * one compiler to the next, and these do not. */
#ifndef SASH_MATH_H_INCLUDED
#define SASH_MATH_H_INCLUDED

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SASH_PI 3.14159265358979323846f

typedef struct {
    float x, y;
} SashVec2;

typedef struct {
    SashVec2 min, max;
} SashRect;

float sash_sin(float angle);
float sash_cos(float angle);
float sash_atan2(float y, float x); /* from -pi to pi; 0 for (0, 0) */

float sash_clamp(float value, float low, float high);
float sash_lerp(float from, float to, float fraction);
float sash_approach(float from, float to, float step); /* by at most `step`, never past `to` */

static inline SashVec2 sash_vec2(float x, float y)
{
    SashVec2 v = {x, y};
    return v;
}

static inline SashVec2 sash_vec2_add(SashVec2 a, SashVec2 b)
{
    return sash_vec2(a.x + b.x, a.y + b.y);
}

static inline SashVec2 sash_vec2_subtract(SashVec2 a, SashVec2 b)
{
    return sash_vec2(a.x - b.x, a.y - b.y);
}

static inline SashVec2 sash_vec2_scale(SashVec2 v, float factor)
{
    return sash_vec2(v.x * factor, v.y * factor);
}

float sash_vec2_dot(SashVec2 a, SashVec2 b);
float sash_vec2_cross(SashVec2 a, SashVec2 b); /* above 0 if b lies clockwise of a */
float sash_vec2_length(SashVec2 v);
float sash_vec2_distance(SashVec2 a, SashVec2 b);
float sash_vec2_angle(SashVec2 v);        /* 0 points right */
SashVec2 sash_vec2_normalize(SashVec2 v); /* (0, 0) stays (0, 0) */
SashVec2 sash_vec2_rotate(SashVec2 v, float angle);
SashVec2 sash_vec2_lerp(SashVec2 from, SashVec2 to, float fraction);
SashVec2 sash_vec2_approach(SashVec2 from, SashVec2 to, float step);

SashRect sash_rect(float left, float top, float width, float height);
SashRect sash_rect_centered(SashVec2 center, SashVec2 size);
SashVec2 sash_rect_center(SashRect rect);
SashVec2 sash_rect_size(SashRect rect);
SashRect sash_rect_grow(SashRect rect, float margin); /* on every side; negative shrinks */
SashRect sash_rect_union(SashRect a, SashRect b);
SashVec2 sash_rect_clamp(SashRect rect, SashVec2 point); /* the nearest point of the rectangle */
bool sash_rect_contains(SashRect rect, SashVec2 point);  /* with its left and top edges only */
bool sash_rect_overlaps(SashRect a, SashRect b);         /* touching is not overlapping */

#ifdef __cplusplus
}
#endif

#endif
