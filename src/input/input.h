/* The key manager: the keyboard, the mouse and the focus.
 *
 * Events arrive at any time and are gathered in `live`. As a tick starts that is latched, so the
 * whole tick sees one state, and a tap between two ticks is not lost. */
#ifndef SASH_INPUT_INPUT_H_INCLUDED
#define SASH_INPUT_INPUT_H_INCLUDED

#include "base/platform.h"

/* Keys and mouse buttons behave alike, and share one numbering. */
enum {
    FIRST_MOUSE_BUTTON = SASH_KEY_COUNT,
    BUTTON_COUNT = FIRST_MOUSE_BUTTON + SASH_MOUSE_BUTTON_COUNT
};
enum { BUTTON_DOWN = 1, BUTTON_PRESSED = 2, BUTTON_RELEASED = 4 };

typedef struct {
    uint8_t buttons[BUTTON_COUNT]; /* BUTTON_ flags */
    SashVec2 mouse;
    float wheel;
    bool focused;
} InputState;

typedef struct {
    InputState live, latched;
} Input;

void sash_input_handle(Input *input, const WindowEvent *event);
void sash_input_latch(Input *input);
void sash_input_skip_tick(Input *input); /* what is pressed meanwhile waits for the next latch */

bool sash_input_key(const Input *input, SashKey key, unsigned flag);
bool sash_input_mouse_button(const Input *input, SashMouseButton button, unsigned flag);

#endif
