/* The JSON that Aseprite exports with a sprite sheet. What it does not know, it ignores. */
#ifndef SASH_FORMATS_ASEPRITE_H_INCLUDED
#define SASH_FORMATS_ASEPRITE_H_INCLUDED

#include "base/array.h"

#include <sash/animation.h>

typedef struct {
    int x, y, width, height;     /* in the image */
    int left, top;               /* what trimming took off */
    int full_width, full_height; /* untrimmed */
    double seconds;
} SheetFrame;

typedef struct {
    char *name;
    int first, last;
    SashFrameOrder order;
    int passes;           /* over its frames, each way of a ping-pong being one; 0 is for ever */
    double frame_seconds; /* 0: each frame's own */
} SheetClip;

typedef struct {
    char *image;
    ARRAY(SheetFrame) frames;
    ARRAY(SheetClip) clips;
} SheetData;

/* False, with a message that names `file`. Free it either way. */
bool sash_aseprite_read(SheetData *sheet, const char *file, const uint8_t *bytes, size_t size);
void sash_sheet_data_free(SheetData *sheet);

#endif
