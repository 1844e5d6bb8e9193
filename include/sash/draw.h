/* Lines and plain shapes. A colour's alpha blends, and no pixel of a shape is drawn twice, unless
 * two of a polygon's lines run together at a sharp corner.
 *
 * A filled shape covers the pixels whose centres it holds. Lines are one canvas pixel wide at any
 * zoom; an upright rectangle's are those of GDI's Rectangle with its edges rounded down. */
#ifndef SASH_DRAW_H_INCLUDED
#define SASH_DRAW_H_INCLUDED

#include <sash/canvas.h>
#include <sash/color.h>
#include <sash/math.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

void sash_draw_line(SashCanvas *canvas, SashVec2 from, SashVec2 to, SashColor color);
void sash_draw_rect(SashCanvas *canvas, SashRect rect, SashColor color);
void sash_draw_circle(SashCanvas *canvas, SashVec2 center, float radius, SashColor color);
void sash_draw_polygon(SashCanvas *canvas, const SashVec2 *points, int count, SashColor color);

void sash_fill_rect(SashCanvas *canvas, SashRect rect, SashColor color);
void sash_fill_circle(SashCanvas *canvas, SashVec2 center, float radius, SashColor color);
/* Concave or self-crossing: what lies inside an odd number of edges is filled. */
void sash_fill_polygon(SashCanvas *canvas, const SashVec2 *points, int count, SashColor color);

/* Opaque, from the left to the right, or from the top to the bottom. */
void sash_fill_gradient(SashCanvas *canvas, SashRect rect, SashColor from, SashColor to,
                        bool vertical);

#ifdef __cplusplus
}
#endif

#endif
