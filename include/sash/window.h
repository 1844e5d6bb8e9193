/* The game's window. It can be resized, and shows the canvas as large as fits, between black bars.
 */
#ifndef SASH_WINDOW_H_INCLUDED
#define SASH_WINDOW_H_INCLUDED

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

bool sash_window_focused(void); /* latched like a key; always true when headless */

/* Borderless, over the whole display. Alt+Enter switches it too. */
bool sash_window_fullscreen(void);
void sash_window_set_fullscreen(bool fullscreen);

#ifdef __cplusplus
}
#endif

#endif
