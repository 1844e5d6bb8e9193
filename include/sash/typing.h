/* Typed text, for a field such as the player's name.
 *
 *     sash_typing_start(sash_vec2(200, 120));                    when the field gets the focus
 *     sash_typing_edit(name, sizeof name);                       in `update`
 *     draw `name`, and sash_typing_composition() after it        in `render_ui`
 *
 * Korean input works between the start and the stop, and is off otherwise, so that it cannot get in
 * the way of the keys. */
#ifndef SASH_TYPING_H_INCLUDED
#define SASH_TYPING_H_INCLUDED

#include <sash/math.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void sash_typing_start(SashVec2 caret); /* in canvas pixels: where a list of Hanja would open */
void sash_typing_stop(void);            /* drops the composition */
bool sash_typing_active(void);

const char *sash_typing_text(void);        /* typed since the last tick, with '\b' for Backspace */
const char *sash_typing_composition(void); /* the syllable that is not finished yet */
/* Applies this tick's text to yours, as far as whole characters fit. True if it changed. */
bool sash_typing_edit(char *text, size_t capacity);

void sash_typing_inject(const char *text); /* seen by the next tick */

#ifdef __cplusplus
}
#endif

#endif
