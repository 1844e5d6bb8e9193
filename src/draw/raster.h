/* Commands: what every drawing call comes down to, and how some rows of one are drawn.
 *
 * An image is drawn backwards: each canvas pixel asks which texel its centre is on. That map is
 * linear and kept in whole numbers, so the run of a row that lies inside the image is known exactly
 * before a texel is read, and no transform, however wild, can lead outside either buffer. */
#ifndef SASH_DRAW_RASTER_H_INCLUDED
#define SASH_DRAW_RASTER_H_INCLUDED

#include "draw/kernels.h"

/* Whole pixels; the right and bottom edges are left out. */
typedef struct {
    int left, top, right, bottom;
} PixelRect;

typedef enum {
    COMMAND_SET,   /* replaces pixels by a colour */
    COMMAND_FILL,  /* blends a colour */
    COMMAND_COPY,  /* blends an image texel for pixel, from the area's corner: most sprites */
    COMMAND_IMAGE, /* blends an image through the ramps, with a shade */
} CommandKind;

typedef struct {
    PixelRect area; /* clipped, and not empty */
    uint8_t kind;
    bool additive, smooth;
    uint32_t color; /* of a set or a fill */
    Shade shade;
    Image image;
    Ramp u, v;
} Command;

typedef struct {
    uint32_t *pixels;
    int stride;
    const Kernels *kernels;
    uint32_t *row; /* room for one */
} Raster;

void sash_raster_draw(const Raster *raster, const Command *command, int top, int bottom);

#endif
