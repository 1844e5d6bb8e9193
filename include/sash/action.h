/* Actions and axes: names for what the player does, whatever it is bound to.
 *
 *     sash_action_bind("jump", sash_binding_key(SASH_KEY_SPACE));             in SashConfig.start
 *     sash_action_bind("jump", sash_binding_pad(SASH_PAD_ANY, SASH_PAD_A));
 *     if (sash_action_pressed("jump"))                                        in `update`
 *
 * They last until shutdown. Asking for a name that was never bound gives a message. */
#ifndef SASH_ACTION_H_INCLUDED
#define SASH_ACTION_H_INCLUDED

#include <sash/key.h>
#include <sash/mouse.h>
#include <sash/pad.h>
#include <sash/save.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { SASH_DEVICE_KEYBOARD = 1, SASH_DEVICE_MOUSE, SASH_DEVICE_PAD } SashDevice;

typedef struct {
    SashDevice device;
    int button; /* a SashKey, a SashMouseButton or a SashPadButton */
    int pad;
} SashBinding;

SashBinding sash_binding_key(SashKey key);
SashBinding sash_binding_mouse(SashMouseButton button);
SashBinding sash_binding_pad(int pad, SashPadButton button);
const char *sash_binding_name(SashBinding binding); /* such as "Space", "Mouse Left" or "Pad A" */
/* Whatever was pressed in this tick, for a screen that rebinds. A pad's tells which pad it was. */
bool sash_binding_pressed(SashBinding *found);

bool sash_action_bind(const char *action, SashBinding binding); /* adds to what it has */
/* In place of its pad bindings, or of its key and mouse bindings. */
bool sash_action_rebind(const char *action, SashBinding binding);
void sash_action_clear(const char *action);
/* Returns how many it has, and writes the first `capacity`. */
int sash_action_bindings(const char *action, SashBinding *found, int capacity);

/* Down while any of its bindings is. A second one, pressed meanwhile, is no second press. While
 * text is being typed, the keys that type do not count. */
bool sash_action_pressed(const char *action);
bool sash_action_down(const char *action);
bool sash_action_released(const char *action);
/* From 0 to 1: a stick or a trigger gives the values between. */
float sash_action_value(const char *action);

/* An axis is one action's value less another's, so it is rebound through them. */
bool sash_axis_bind(const char *axis, const char *negative_action, const char *positive_action);
float sash_axis_value(const char *axis);                         /* from -1 to 1 */
SashVec2 sash_axis_vector(const char *across, const char *down); /* of length 1 at most */

/* All bindings, as text under keys that start with "action.". Bind the defaults first, then
 * restore: an action that the save lacks keeps them. Neither commits. */
bool sash_actions_store(SashSave *save);
bool sash_actions_restore(const SashSave *save);

#ifdef __cplusplus
}
#endif

#endif
