/* A body: all that collision knows of a collider. An id, a group, a place and some pieces. */
#ifndef SASH_COLLISION_BODY_H_INCLUDED
#define SASH_COLLISION_BODY_H_INCLUDED

#include "base/compiler.h"
#include "collision/shape.h"

#include <stdint.h>

typedef enum { BODY_ABSENT, BODY_AWAKE, BODY_RESTING } BodyPlace; /* in the broad phase */

/* Most bodies are one upright box or one circle, which their extent describes in full. */
typedef enum { FORM_EMPTY, FORM_BOX, FORM_CIRCLE, FORM_FIGURE } BodyForm;

/* From `id` on it is one cache line: all that a move, a test or a stay needs. */
typedef struct Body {
    Figure *figure;    /* its pieces, in FORM_FIGURE; kept for reuse in the others */
    int first_contact; /* see Contacts.linked */
    int contact_count;

    uint64_t id;
    uint64_t moved_at; /* on the space's clock */
    SashVec2 position;
    SashVec2 start;  /* where it stood at the last collision step, if it has moved since */
    SashRect extent; /* its bounds around the position */
    int slot;        /* in its group's awake list, or its node among the resting */
    int shape;       /* the number of its only shape, in FORM_BOX and FORM_CIRCLE */
    uint8_t group, form, place;
    bool swept : 1, one_way : 1;
    bool has_kin : 1;  /* its object has had a parent or a child */
    bool is_mover : 1; /* it steers around solids, so its path need not be straight */

    bool active; /* these three are its object's: enabled, and alive */
    bool has_listeners;
    uint8_t hears; /* the phases that a vtable slot or a listener wants */
} Body;

typedef struct {
    Body *a, *b;
} BodyPair;

typedef ARRAY(BodyPair) PairList;

/* Makes its pieces from `shapes[first]` on. The earlier ones are there already, under this matrix.
 */
void sash_body_set_shapes(Body *body, const Shape *shapes, int first, int count,
                          const Matrix *matrix, PointerList *spare_figures);
/* A shortcut for one that is one polygon piece, and stays so under the new matrix. Else false. */
bool sash_body_turn(Body *body, const Shape *shape, const Matrix *matrix);
void sash_body_set_field(Body *body, Field *field); /* or NULL; then set its shapes again */
/* A small figure becomes a spare, so that a stream of turned bullets allocates nothing. */
void sash_body_free(Body *body, PointerList *spare_figures);
void sash_spare_figures_free(PointerList *spare_figures);

/* Appends its pieces that may meet `region`, in world space, by shape number. */
void sash_body_find_pieces(const Body *body, Box region, PieceList *found);
/* The same along a path, but a piece may come twice. */
void sash_body_find_along(const Body *body, Box region, Point path, PieceList *found);
Box sash_body_shape_region(const Piece *piece); /* holds all the pieces of its shape */
void sash_body_all_pieces(const Body *body, PieceList *found);
int sash_body_piece_count(const Body *body);

static inline Field *body_field(const Body *body)
{
    return body->figure ? body->figure->field : NULL;
}

/* Rounding keeps order, so bounds that are apart in floats are apart in fact. */
static inline SashRect body_bounds(const Body *body)
{
    __m128 position = _mm_loadl_pi(_mm_setzero_ps(), (const __m64 *)&body->position);
    SashRect bounds;
    _mm_storeu_ps(&bounds.min.x,
                  _mm_add_ps(_mm_movelh_ps(position, position), _mm_loadu_ps(&body->extent.min.x)));
    return bounds;
}

static inline Box body_box(const Body *body) /* its bounds, unrounded */
{
    return box_moved(box_of(body->extent), point_of(body->position));
}

static inline Piece body_simple_piece(const Body *body) /* FORM_BOX and FORM_CIRCLE only */
{
    return (Piece){.origin = point_of(body->position),
                   .box = box_of(body->extent),
                   .kind = body->form == FORM_BOX ? PIECE_BOX : PIECE_CIRCLE,
                   .shape = body->shape,
                   .one_way = body->one_way,
                   .body = body};
}

/* NULL unless it is one convex piece, as most are. It has only its place and its form. */
static inline const Piece *body_only_piece(const Body *body, Piece *room)
{
    if (body->form == FORM_FIGURE) {
        room = body->figure->pieces.count == 1 ? body->figure->pieces.items : NULL;
    } else {
        room->box = box_of(body->extent);
        room->kind = body->form == FORM_BOX ? PIECE_BOX : PIECE_CIRCLE;
        room->points = NULL;
        room->point_count = 0;
    }
    if (room)
        room->origin = point_of(body->position);
    return body->form != FORM_EMPTY ? room : NULL;
}

/* A figure, its piece and its corners were allocated in turn, and mostly lie together. */
static inline void prefetch_figure(const Body *body)
{
    for (int line = 0; body->form == FORM_FIGURE && line < 6; line++)
        prefetch((const void *)((uintptr_t)body->figure + (uintptr_t)line * CACHE_LINE));
}

#endif
