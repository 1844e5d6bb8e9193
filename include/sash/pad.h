/* Gamepads: up to four, through XInput, numbered from 0. Like the keys, they are latched as a tick
 * starts, and are at rest while the window lacks the focus. Sash starts to look for pads when a
 * game first asks about one or binds one. */
#ifndef SASH_PAD_H_INCLUDED
#define SASH_PAD_H_INCLUDED

#include <sash/math.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SASH_PAD_COUNT = 4, SASH_PAD_ANY = -1 }; /* ANY: whichever is pressed or pushed most */

/* A trigger, or a stick in one direction, counts as a button from about half way. */
/* clang-format off */
typedef enum {
    SASH_PAD_UP, SASH_PAD_DOWN, SASH_PAD_LEFT, SASH_PAD_RIGHT,
    SASH_PAD_START, SASH_PAD_BACK, SASH_PAD_LEFT_STICK, SASH_PAD_RIGHT_STICK,
    SASH_PAD_LEFT_BUMPER, SASH_PAD_RIGHT_BUMPER, SASH_PAD_A, SASH_PAD_B, SASH_PAD_X, SASH_PAD_Y,
    SASH_PAD_LEFT_TRIGGER, SASH_PAD_RIGHT_TRIGGER,
    SASH_PAD_LEFT_STICK_UP, SASH_PAD_LEFT_STICK_DOWN,
    SASH_PAD_LEFT_STICK_LEFT, SASH_PAD_LEFT_STICK_RIGHT,
    SASH_PAD_RIGHT_STICK_UP, SASH_PAD_RIGHT_STICK_DOWN,
    SASH_PAD_RIGHT_STICK_LEFT, SASH_PAD_RIGHT_STICK_RIGHT,
    SASH_PAD_BUTTON_COUNT
} SashPadButton;
/* clang-format on */

bool sash_pad_connected(int pad);
bool sash_pad_pressed(int pad, SashPadButton button); /* these three work as the keys' do */
bool sash_pad_down(int pad, SashPadButton button);
bool sash_pad_released(int pad, SashPadButton button);
float sash_pad_value(int pad, SashPadButton button); /* from 0 to 1: how far a trigger is pulled */

/* `stick` is SASH_PAD_LEFT_STICK or SASH_PAD_RIGHT_STICK. Its length rises from 0 at the edge of a
 * round dead zone to 1, and y points down. */
SashVec2 sash_pad_stick(int pad, SashPadButton stick);
bool sash_pad_set_dead_zone(float radius); /* from 0 to 0.9 of a stick's way; 0.25 at first */

/* The heavy and the light motor, from 0 to 1. It replaces the rumble before it. */
bool sash_pad_rumble(int pad, float heavy, float light, float seconds);

/* Seen by the next tick, as if that pad were plugged in and pushed so far, from 0 to 1. */
void sash_pad_inject(int pad, SashPadButton button, float value);

#ifdef __cplusplus
}
#endif

#endif
