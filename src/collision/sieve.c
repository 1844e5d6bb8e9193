/* Thins out a large set of bodies before it is paired with a small one: 20,000 bullets against 200
 * enemies. It may let too many through, but never too few. */
#include "collision/strips.h"

#include <string.h>

enum { SAMPLES = 32, MUCH_LARGER = 4, LARGEST_SIDE_BITS = 8 };

/* A float's bits are close to its logarithm, so their mean is close to the geometric mean, which a
 * few giants or specks do not sway. */
SashVec2 sash_typical_size(BodySet set)
{
    uint64_t sums[2] = {0, 0}, samples = 0;
    for (int i = 0; i < set.count; i += set.count / SAMPLES + 1, samples++) {
        SashVec2 size = sash_rect_size(set.bounds[i]);
        float sides[2] = {(float)clamp(size.x, 1e-3, 1e9), (float)clamp(size.y, 1e-3, 1e9)};
        uint32_t bits[2];
        memcpy(bits, sides, sizeof bits);
        sums[0] += bits[0];
        sums[1] += bits[1];
    }
    SashVec2 typical = {1, 1};
    if (samples) {
        uint32_t means[2] = {(uint32_t)(sums[0] / samples), (uint32_t)(sums[1] / samples)};
        memcpy(&typical, means, sizeof typical);
    }
    return typical;
}

void sash_body_list_add(BodyList *list, BodySet set)
{
    if (set.count == 0)
        return;
    int first = list->bodies.count;
    ARRAY_RESIZE(list->bounds, first + set.count);
    ARRAY_RESIZE(list->bodies, first + set.count);
    memcpy(list->bounds.items + first, set.bounds, (size_t)set.count * sizeof(SashRect));
    memcpy(list->bodies.items + first, set.bodies, (size_t)set.count * sizeof(Body *));
}

/* Marks the cells under each rectangle, and one more up and to the left, so that a rectangle no
 * more than two cells across need only look under its corner. The map wraps around. False if it
 * fills up. */
static bool mark(uint8_t *map, int side_bits, BodySet set, __m128 scale)
{
    int side = 1 << side_bits, room = 2 * side * side;
    memset(map, 0, (size_t)side << side_bits);
    for (int i = 0; i < set.count; i++) {
        Cells cells;
        _mm_storeu_si128((__m128i *)&cells, cells_of(&set.bounds[i], scale));
        int columns = MIN(cells.right - cells.left + 2, side),
            rows = MIN(cells.bottom - cells.top + 2, side);
        room -= columns * rows;
        if (room < 0)
            return false;
        for (int y = 0; y < rows; y++) {
            uint8_t *row = map + (((cells.top - 1 + y) & (side - 1)) << side_bits);
            for (int x = 0; x < columns; x++)
                row[(cells.left - 1 + x) & (side - 1)] = 1;
        }
    }
    return true;
}

void sash_sieve(Strips *strips, BodySet small, BodySet large)
{
    if (large.count < MUCH_LARGER * small.count + 16) {
        sash_body_list_add(&strips->both, large);
        return;
    }

    SashVec2 of_large = sash_typical_size(large), of_small = sash_typical_size(small);
    float across = 1 / MAX(1.5f * of_large.x, of_small.x / 4),
          down = 1 / MAX(1.5f * of_large.y, of_small.y / 4);
    __m128 scale = _mm_setr_ps(across, down, across, down);
    int side_bits = 4;
    while (side_bits < LARGEST_SIDE_BITS && 1 << 2 * side_bits < 16 * large.count)
        side_bits++;
    ARRAY_RESERVE(strips->sieve, 1 << 2 * side_bits);
    const uint8_t *map = strips->sieve.items;
    if (!mark(strips->sieve.items, side_bits, small, scale)) {
        sash_body_list_add(&strips->both, large);
        return;
    }

    ARRAY_RESERVE(strips->order, large.count);
    int *passed = strips->order.items, count = 0, wrap = (1 << side_bits) - 1;
    for (int i = 0; i < large.count; i++) {
        Cells cells;
        _mm_storeu_si128((__m128i *)&cells, cells_of(&large.bounds[i], scale));
        bool oversized = ((cells.right - cells.left) | (cells.bottom - cells.top)) > 1;
        passed[count] = i;
        count += map[(cells.top & wrap) << side_bits | (cells.left & wrap)] | oversized;
    }

    BodyList *both = &strips->both;
    int first = both->bodies.count;
    ARRAY_RESIZE(both->bounds, first + count);
    ARRAY_RESIZE(both->bodies, first + count);
    for (int i = 0; i < count; i++) {
        both->bounds.items[first + i] = large.bounds[passed[i]];
        both->bodies.items[first + i] = large.bodies[passed[i]];
    }
}
