#include "base/geometry.h"

float sash_clamp(float value, float low, float high)
{
    return (float)clamp(value, low, high);
}

float sash_lerp(float from, float to, float fraction)
{
    return (float)(from + ((double)to - from) * fraction);
}

float sash_approach(float from, float to, float step)
{
    return from < to ? MIN(from + step, to) : MAX(from - step, to);
}

float sash_vec2_dot(SashVec2 a, SashVec2 b)
{
    return (float)dot(point_of(a), point_of(b));
}

float sash_vec2_cross(SashVec2 a, SashVec2 b)
{
    return (float)cross(point_of(a), point_of(b));
}

float sash_vec2_length(SashVec2 v)
{
    return (float)length_of(point_of(v));
}

float sash_vec2_distance(SashVec2 a, SashVec2 b)
{
    return (float)length_of(minus(point_of(a), point_of(b)));
}

float sash_vec2_angle(SashVec2 v)
{
    return sash_atan2(v.y, v.x);
}

SashVec2 sash_vec2_normalize(SashVec2 v)
{
    double length = length_of(point_of(v));
    return length > 0 ? sash_vec2((float)(v.x / length), (float)(v.y / length)) : v;
}

SashVec2 sash_vec2_rotate(SashVec2 v, float angle)
{
    Matrix matrix = sash_transform_matrix((Transform){.angle = angle, .scale = {1, 1}});
    Point turned = matrix_apply(&matrix, point_of(v));
    return sash_vec2((float)turned.x, (float)turned.y);
}

SashVec2 sash_vec2_lerp(SashVec2 from, SashVec2 to, float fraction)
{
    return sash_vec2(sash_lerp(from.x, to.x, fraction), sash_lerp(from.y, to.y, fraction));
}

SashVec2 sash_vec2_approach(SashVec2 from, SashVec2 to, float step)
{
    float distance = sash_vec2_distance(from, to);
    return distance <= step || distance == 0 ? to : sash_vec2_lerp(from, to, step / distance);
}

SashRect sash_rect(float left, float top, float width, float height)
{
    return (SashRect){{left, top}, {left + width, top + height}};
}

SashRect sash_rect_centered(SashVec2 center, SashVec2 size)
{
    SashVec2 half = sash_vec2_scale(size, 0.5f);
    return (SashRect){sash_vec2_subtract(center, half), sash_vec2_add(center, half)};
}

SashVec2 sash_rect_center(SashRect rect)
{
    return sash_vec2_lerp(rect.min, rect.max, 0.5f);
}

SashVec2 sash_rect_size(SashRect rect)
{
    return sash_vec2_subtract(rect.max, rect.min);
}

SashRect sash_rect_grow(SashRect rect, float margin)
{
    return (SashRect){{rect.min.x - margin, rect.min.y - margin},
                      {rect.max.x + margin, rect.max.y + margin}};
}

SashRect sash_rect_union(SashRect a, SashRect b)
{
    return (SashRect){{MIN(a.min.x, b.min.x), MIN(a.min.y, b.min.y)},
                      {MAX(a.max.x, b.max.x), MAX(a.max.y, b.max.y)}};
}

SashVec2 sash_rect_clamp(SashRect rect, SashVec2 point)
{
    return sash_vec2(sash_clamp(point.x, rect.min.x, rect.max.x),
                     sash_clamp(point.y, rect.min.y, rect.max.y));
}

bool sash_rect_contains(SashRect rect, SashVec2 point)
{
    return point.x >= rect.min.x && point.x < rect.max.x && point.y >= rect.min.y &&
           point.y < rect.max.y;
}

bool sash_rect_overlaps(SashRect a, SashRect b)
{
    return boxes_overlap(box_of(a), box_of(b));
}
