/* The mouse. Like the keys, it is latched as a tick starts. */
#ifndef SASH_MOUSE_H_INCLUDED
#define SASH_MOUSE_H_INCLUDED

#include <sash/math.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    SASH_MOUSE_LEFT,
    SASH_MOUSE_RIGHT,
    SASH_MOUSE_MIDDLE,
    SASH_MOUSE_BACK,
    SASH_MOUSE_FORWARD,
    SASH_MOUSE_BUTTON_COUNT
} SashMouseButton;

/* The canvas pixel under the pointer, in whole numbers. It is off the canvas over the window's
 * black bars, and during a drag past the edge. */
SashVec2 sash_mouse_position(void);
float sash_mouse_wheel(void); /* notches since the last tick; positive is away from the user */

bool sash_mouse_pressed(SashMouseButton button); /* these three work as the keys' do */
bool sash_mouse_down(SashMouseButton button);
bool sash_mouse_released(SashMouseButton button);

/* Seen by the next tick. */
void sash_mouse_inject_position(SashVec2 position);
void sash_mouse_inject_button(SashMouseButton button, bool down);
void sash_mouse_inject_wheel(float notches);

#ifdef __cplusplus
}
#endif

#endif
