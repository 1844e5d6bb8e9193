/* Drawing with GDI itself. The one public header that includes <windows.h>; sash.h leaves it out.
 *
 *     HPEN pen = sash_gdi_pen(SASH_COLOR_BLUE, 2);
 *     SASH_GDI_WITH(dc, canvas, pen, sash_gdi_brush(SASH_COLOR_NONE)) {
 *         Ellipse(dc, 10, 10, 90, 60);
 *     }
 *
 * Never delete a pen, a brush or a DC that Sash gave you. */
#ifndef SASH_GDI_H_INCLUDED
#define SASH_GDI_H_INCLUDED

#include <sash/canvas.h>
#include <sash/color.h>
#include <sash/texture.h>

#include <stdbool.h>
#include <windows.h>

#ifdef __cplusplus
extern "C" {
#endif

HWND sash_window(void); /* NULL when headless */

/* In canvas pixels. GDI and Sash drawing keep their order, provided that you ask for the DC again
 * after drawing with Sash. Whatever you leave selected is put back when the frame ends. */
HDC sash_canvas_dc(SashCanvas *canvas);

/* Premultiplied, as AlphaBlend wants it. What is transparent is black, so that is the colour to
 * give TransparentBlt. Valid until the texture is released. */
HDC sash_texture_dc(SashTexture *texture);

/* Owned by the pen and brush manager, and valid until the frame ends; alpha 0 is hollow. Hollow
 * ones, and red, green and blue (pens of width 1), are ready-made and last until shutdown. */
HPEN sash_gdi_pen(SashColor color, int width);
HBRUSH sash_gdi_brush(SashColor color);

/* The guard: selects a pen and a brush (NULL keeps the current one), and afterwards restores all of
 * the DC's state, fonts and colours included. Ending twice, out of order or not at all is harmless.
 */
typedef struct {
    HDC dc;
    unsigned serial; /* private */
} SashGdiGuard;

SashGdiGuard sash_gdi_begin(SashCanvas *canvas, HPEN pen, HBRUSH brush);
void sash_gdi_end(SashGdiGuard *guard);

/* Runs the block after it once, between a begin and an end, with the DC under the name you give. */
#define SASH_GDI_WITH(name, canvas, pen, brush)                                                   \
    for (SashGdiGuard name##_guard = sash_gdi_begin(canvas, pen, brush); name##_guard.dc;         \
         sash_gdi_end(&name##_guard))                                                             \
        for (HDC name = name##_guard.dc; name; name = NULL) /* NOLINT(bugprone-macro-parentheses) \
                                                             */

#ifdef __cplusplus
}
#endif

#endif
