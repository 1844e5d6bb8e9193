#include "collision/body.h"

/* Only if floats hold the piece exactly: a box beside another must not grow into it. */
static bool set_simple_form(Body *body, const Shape *shape, const Matrix *matrix)
{
    Piece piece;
    if (!sash_shape_simple_piece(shape, matrix, &piece))
        return false;
    SashRect extent = {vec2_of(piece.box.min), vec2_of(piece.box.max)};
    if (!is_zero(minus(point_of(extent.min), piece.box.min)) ||
        !is_zero(minus(point_of(extent.max), piece.box.max)))
        return false;

    body->form = piece.kind == PIECE_BOX ? FORM_BOX : FORM_CIRCLE;
    body->shape = shape->number;
    body->extent = extent;
    return true;
}

void sash_body_set_shapes(Body *body, const Shape *shapes, int first, int count,
                          const Matrix *matrix, PointerList *spare_figures)
{
    Field *field = body_field(body);
    if (field) {
        field->place(field, matrix);
        body->form = FORM_FIGURE;
        body->extent = sash_rect_around(field->bounds);
        return;
    }
    if (count == 0) {
        body->form = FORM_EMPTY;
        body->extent = (SashRect){{0, 0}, {0, 0}};
        return;
    }
    if (count == 1 && set_simple_form(body, &shapes[0], matrix))
        return;

    if (!body->figure)
        body->figure = spare_figures->count > 0 ? spare_figures->items[--spare_figures->count]
                                                : sash_alloc(sizeof *body->figure);
    if (body->form != FORM_FIGURE || first == 0) {
        sash_figure_clear(body->figure);
        first = 0;
    }
    for (int i = first; i < count; i++)
        sash_figure_add(body->figure, &shapes[i], matrix);
    body->form = FORM_FIGURE;
    body->extent = sash_rect_around(body->figure->bounds);
}

bool sash_body_turn(Body *body, const Shape *shape, const Matrix *matrix)
{
    if (!sash_figure_turn(body->figure, shape, matrix))
        return false;
    body->extent = sash_rect_around(body->figure->bounds);
    return true;
}

void sash_body_set_field(Body *body, Field *field)
{
    if (!body->figure)
        body->figure = sash_alloc(sizeof *body->figure);
    body->figure->field = field;
}

static void destroy_figure(Figure *figure)
{
    sash_figure_free(figure);
    sash_free(figure);
}

void sash_body_free(Body *body, PointerList *spare_figures)
{
    enum { FEW_PIECES = 16 };
    if (body->figure && body->figure->pieces.capacity <= FEW_PIECES)
        ARRAY_PUSH(*spare_figures, body->figure);
    else if (body->figure)
        destroy_figure(body->figure);
}

void sash_spare_figures_free(PointerList *spare_figures)
{
    for (int i = 0; i < spare_figures->count; i++)
        destroy_figure(spare_figures->items[i]);
    ARRAY_FREE(*spare_figures);
}

void sash_body_find_pieces(const Body *body, Box region, PieceList *found)
{
    if (body->form == FORM_EMPTY)
        return;
    if (body->form != FORM_FIGURE) {
        ARRAY_PUSH(*found, body_simple_piece(body));
        return;
    }

    int first = found->count;
    Point origin = point_of(body->position);
    sash_figure_find(body->figure, box_moved(region, times(origin, -1)), found);
    for (int i = first; i < found->count; i++) {
        Piece *piece = &found->items[i];
        piece->origin = body->figure->field ? plus(piece->origin, origin) : origin;
        piece->one_way |= body->one_way;
        piece->body = body;
    }
}

/* A slanted path's box holds far more of a field than the path meets, so it is taken in strides. */
void sash_body_find_along(const Body *body, Box region, Point path, PieceList *found)
{
    enum { STRIDE = 128, MOST_STRIDES = 4096 };
    double across = MIN(fabs(path.x), fabs(path.y)),
           width = MIN(region.max.x - region.min.x, region.max.y - region.min.y);
    int strides = body_field(body) ? (int)clamp(across / (STRIDE + width), 1, MOST_STRIDES) : 1;
    if (strides == 1) {
        sash_body_find_pieces(body, box_swept(region, path), found);
        return;
    }
    Box stride = box_grown(box_swept(region, times(path, 1.0 / strides)), 1e-6);
    for (int i = 0; i < strides; i++)
        sash_body_find_pieces(body, box_moved(stride, times(path, (double)i / strides)), found);
}

Box sash_body_shape_region(const Piece *piece)
{
    const Field *field = body_field(piece->body);
    return field ? box_grown(piece_bounds(piece), field->widest_shape) : body_box(piece->body);
}

void sash_body_all_pieces(const Body *body, PieceList *found)
{
    sash_body_find_pieces(body, (Box){{-DBL_MAX, -DBL_MAX}, {DBL_MAX, DBL_MAX}}, found);
}

int sash_body_piece_count(const Body *body)
{
    if (body_field(body))
        return INT32_MAX;
    return body->form == FORM_FIGURE ? body->figure->pieces.count : body->form != FORM_EMPTY;
}
