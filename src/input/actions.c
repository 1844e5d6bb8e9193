#include "input/actions.h"

#include "base/geometry.h"

#include <string.h>

int sash_actions_find(const Actions *actions, const char *name, bool is_axis)
{
    for (int i = 0; i < actions->count; i++)
        if (actions->items[i].is_axis == is_axis && strcmp(actions->items[i].name, name) == 0)
            return i;
    return -1;
}

int sash_actions_add(Actions *actions, const char *name, bool is_axis)
{
    int index = sash_actions_find(actions, name, is_axis);
    if (index < 0)
        ARRAY_PUSH(*actions, (Action){sash_text_copy(name), is_axis});
    return index < 0 ? actions->count - 1 : index;
}

static bool types_text(int key)
{
    return (key <= SASH_KEY_SLASH && key != SASH_KEY_ENTER && key != SASH_KEY_ESCAPE &&
            key != SASH_KEY_TAB) ||
           (key >= SASH_KEY_KEYPAD_DIVIDE && key <= SASH_KEY_ISO_BACKSLASH &&
            key != SASH_KEY_KEYPAD_ENTER);
}

static unsigned add_flags(unsigned so_far, SashBinding binding, const Input *input)
{
    if (binding.device == SASH_DEVICE_PAD)
        return sash_pads_flags(input, binding.pad, binding.button, so_far);
    if (binding.device == SASH_DEVICE_MOUSE)
        return sash_buttons_join(so_far,
                                 input->latched.buttons[FIRST_MOUSE_BUTTON + binding.button]);
    return input->typing && types_text(binding.button)
               ? so_far
               : sash_buttons_join(so_far, input->latched.buttons[binding.button]);
}

unsigned sash_actions_flags(const Action *action, const Input *input)
{
    unsigned flags = 0;
    for (int i = 0; i < action->bindings.count; i++)
        flags = add_flags(flags, action->bindings.items[i], input);
    return flags;
}

float sash_actions_value(const Action *action, const Input *input)
{
    float most = 0;
    for (int i = 0; i < action->bindings.count; i++) {
        SashBinding binding = action->bindings.items[i];
        float value = binding.device == SASH_DEVICE_PAD
                          ? sash_pads_value(input, binding.pad, binding.button)
                          : (float)sash_buttons_have(add_flags(0, binding, input), BUTTON_DOWN);
        most = MAX(most, value);
    }
    return most;
}

void sash_actions_free(Actions *actions)
{
    for (int i = 0; i < actions->count; i++) {
        sash_free(actions->items[i].name);
        ARRAY_FREE(actions->items[i].bindings);
    }
    ARRAY_FREE(*actions);
}
