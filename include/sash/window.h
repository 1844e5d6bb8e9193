/* The game's window. */
#ifndef SASH_WINDOW_H_INCLUDED
#define SASH_WINDOW_H_INCLUDED

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

bool sash_window_focused(void); /* latched like a key; always true when headless */

#ifdef __cplusplus
}
#endif

#endif
