#include "draw/overlay.h"

#include <sash/draw.h>

void sash_overlay_draw(SashCanvas *canvas, const Shape *shapes, int count, Matrix matrix,
                       bool touching)
{
    SashColor color = touching ? SASH_COLOR_RED : SASH_COLOR_GREEN;
    Matrix before = canvas->matrix;
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        Piece piece;
        canvas->matrix = matrix;
        if (shape->kind == SASH_SHAPE_POLYGON) {
            sash_draw_polygon(canvas, shape->polygon->points, shape->polygon->point_count, color);
        } else if (!sash_shape_simple_piece(shape, &matrix, &piece)) {
            sash_draw_rect(canvas, sash_rect_centered(shape->center, shape->size), color);
        } else if (piece.kind == PIECE_BOX) {
            sash_canvas_outline_box(canvas, piece.box, color);
        } else { /* a collider's circle stays round under any scale */
            canvas->matrix = MATRIX_IDENTITY;
            sash_draw_circle(canvas, vec2_of(box_center(piece.box)),
                             to_float((piece.box.max.x - piece.box.min.x) / 2), color);
        }
    }
    canvas->matrix = before;
}
