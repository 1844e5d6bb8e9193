#include "input/input.h"

#include "base/geometry.h"

static void set_button(InputState *live, int button, bool down)
{
    uint8_t *flags = &live->buttons[button];
    if (down && !(*flags & BUTTON_DOWN)) /* not an auto-repeat */
        *flags |= BUTTON_PRESSED;
    *flags = (uint8_t)(down ? *flags | BUTTON_DOWN : *flags & ~BUTTON_DOWN);
}

static void set_key(InputState *live, int key, bool down)
{
    set_button(live, key, down);
    if (key == SASH_KEY_HANGUL ||
        key == SASH_KEY_HANJA) /* some keyboards never send their release */
        set_button(live, key, false);
}

void sash_input_handle(Input *input, const WindowEvent *event)
{
    InputState *live = &input->live;
    switch (event->kind) {
    case EVENT_KEY:
        if (event->code > SASH_KEY_NONE && event->code < SASH_KEY_COUNT)
            set_key(live, event->code, event->on);
        break;
    case EVENT_MOUSE_BUTTON:
        if (event->code >= 0 && event->code < SASH_MOUSE_BUTTON_COUNT)
            set_button(live, FIRST_MOUSE_BUTTON + event->code, event->on);
        break;
    case EVENT_MOUSE_MOVE:
        if (vec2_finite(event->position))
            live->mouse = event->position;
        break;
    case EVENT_WHEEL:
        if (isfinite(live->wheel + event->notches))
            live->wheel += event->notches;
        break;
    case EVENT_FOCUS:
        live->focused = event->on;
        for (int button = 0; !event->on && button < BUTTON_COUNT; button++)
            set_button(live, button, false); /* the release will go to another window */
        break;
    case EVENT_CLOSE:
        break;
    }
}

void sash_input_latch(Input *input)
{
    InputState next = input->live;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint8_t live = input->live.buttons[button];
        uint8_t released = input->latched.buttons[button] & BUTTON_DOWN ? BUTTON_RELEASED : 0;
        next.buttons[button] = live ? live | BUTTON_DOWN : released;
        input->live.buttons[button] = live & BUTTON_DOWN;
    }
    input->latched = next;
    input->live.wheel = 0;
}

void sash_input_skip_tick(Input *input)
{
    for (int button = 0; button < BUTTON_COUNT; button++)
        input->latched.buttons[button] &= BUTTON_DOWN;
    input->latched.wheel = 0;
}

bool sash_input_key(const Input *input, SashKey key, unsigned flag)
{
    return (unsigned)key < SASH_KEY_COUNT && input->latched.buttons[key] & flag;
}

bool sash_input_mouse_button(const Input *input, SashMouseButton button, unsigned flag)
{
    return (unsigned)button < SASH_MOUSE_BUTTON_COUNT &&
           input->latched.buttons[FIRST_MOUSE_BUTTON + button] & flag;
}
