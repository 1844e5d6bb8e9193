/* The canvas: the picture that a frame is drawn on.
 *
 * Its size is fixed by SashConfig, whatever the window's. Coordinates are in the space of the
 * callback that draws: the world in a scene's `render`, the object's own in an object's, and canvas
 * pixels everywhere else. */
#ifndef SASH_CANVAS_H_INCLUDED
#define SASH_CANVAS_H_INCLUDED

#include <sash/color.h>
#include <sash/math.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashCanvas SashCanvas;

SashCanvas *sash_canvas(void); /* outside a render callback it is in screen space */
SashVec2 sash_canvas_size(const SashCanvas *canvas);
void sash_canvas_clear(SashCanvas *canvas, SashColor color);

/* Sash draws only inside this rectangle of the current space, until it is cleared or, on the
 * screen, until the callback returns. In a turned space, the upright box around it counts. */
void sash_canvas_set_clip(SashCanvas *canvas, SashRect rect);
void sash_canvas_clear_clip(SashCanvas *canvas);
/* Where a point of the current space lands, in canvas pixels: what GDI calls need. */
SashVec2 sash_canvas_to_pixels(const SashCanvas *canvas, SashVec2 point);

/* Finishes all pending drawing. Rows run top down, without padding. On the screen the alpha byte
 * means nothing; off screen the pixels are premultiplied by it. */
const uint32_t *sash_canvas_pixels(SashCanvas *canvas);
bool sash_canvas_save(SashCanvas *canvas, const char *path); /* as a PNG */

/* An off-screen canvas, transparent at first. sash_canvas_texture draws it. */
SashCanvas *sash_canvas_create(int width, int height);
void sash_canvas_release(SashCanvas *canvas); /* or leave that to the shutdown */

#ifdef __cplusplus
}
#endif

#endif
