/* Colours, written 0xAARRGGBB. Mind the alpha: 0xFF0000 is a fully transparent red. */
#ifndef SASH_COLOR_H_INCLUDED
#define SASH_COLOR_H_INCLUDED

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t SashColor; /* straight alpha */

#define SASH_COLOR_NONE 0x00000000u
#define SASH_COLOR_BLACK 0xFF000000u
#define SASH_COLOR_WHITE 0xFFFFFFFFu
#define SASH_COLOR_RED 0xFFFF0000u
#define SASH_COLOR_GREEN 0xFF00FF00u
#define SASH_COLOR_BLUE 0xFF0000FFu
#define SASH_COLOR_MAGENTA 0xFFFF00FFu

/* Channels run from 0 to 255, and are clamped to that. */
SashColor sash_color_rgb(int red, int green, int blue);
SashColor sash_color_rgba(int red, int green, int blue, int alpha);
SashColor sash_color_lerp(SashColor from, SashColor to, float fraction);

#ifdef __cplusplus
}
#endif

#endif
