/* A mover that runs by itself, and things for it to run on. */
#ifndef SASH_TESTS_SUPPORT_HEROES_H_INCLUDED
#define SASH_TESTS_SUPPORT_HEROES_H_INCLUDED

#include "stage.h"

enum { HERO, SOLID };

/* It runs at `speed`, under gravity unless it is top-down. */
typedef struct {
    SashObject base;
    SashMover mover;
    float speed;
} Hero;

Hero *hero_at(float x, float feet, float speed); /* a box of 14 x 28 */
SashVec2 feet_of(const Hero *hero);
void step_grounded(Hero *hero, int ticks); /* and touching nothing else */

SashObject *solid(float left, float top, float width, float height);
/* From (x, y) up to the right, or down for a negative rise. */
SashObject *ramp(float x, float y, float run, float rise);

#endif
