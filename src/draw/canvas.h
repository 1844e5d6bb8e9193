/* The canvas from inside: its pixels, and the space that drawing calls are in. */
#ifndef SASH_DRAW_CANVAS_H_INCLUDED
#define SASH_DRAW_CANVAS_H_INCLUDED

#include "base/geometry.h"
#include "base/platform.h"

#include <sash/canvas.h>

/* Whole pixels; the right and bottom edges are left out. */
typedef struct {
    int left, top, right, bottom;
} PixelRect;

struct SashCanvas {
    Surface *surface;
    uint32_t *pixels;
    int width, height;
    Matrix matrix; /* from the current space to pixels */
    PixelRect clip;
    bool lent; /* GDI may still be drawing on it */
};

bool sash_canvas_open(SashCanvas *canvas, int width, int height);
void sash_canvas_close(SashCanvas *canvas);
Surface *sash_canvas_lend(SashCanvas *canvas); /* for GDI, with all of Sash's drawing done */

/* Blends a colour over the pixels from `left` and `top` up to `right` and `bottom`: whole numbers,
 * of any size. */
void sash_canvas_fill(SashCanvas *canvas, double left, double top, double right, double bottom,
                      SashColor color);

/* `box` is in pixels. */
void sash_canvas_outline_box(SashCanvas *canvas, Box box, SashColor color);

#endif
