/* Seeded random numbers that are the same on every machine.
 *
 *     float x = sash_random_float(sash_random(), 0, 640);
 *
 * sash_random() is the game's generator. While a frame is drawn it gives other numbers, so that
 * drawing cannot change the game. Make one of your own for a level built from a seed. */
#ifndef SASH_RANDOM_H_INCLUDED
#define SASH_RANDOM_H_INCLUDED

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    uint64_t state;
} SashRandom;

SashRandom *sash_random(void); /* seeded from SashConfig.seed; never NULL */
SashRandom sash_random_seeded(uint64_t seed);

uint32_t sash_random_bits(SashRandom *random);
int sash_random_int(SashRandom *random, int low, int high);         /* both ends included */
float sash_random_float(SashRandom *random, float low, float high); /* `high` left out */
bool sash_random_chance(SashRandom *random, float probability);     /* from 0 to 1 */

#ifdef __cplusplus
}
#endif

#endif
