/* A sprite sheet from inside. */
#ifndef SASH_DRAW_SHEET_H_INCLUDED
#define SASH_DRAW_SHEET_H_INCLUDED

#include "draw/canvas.h"
#include "formats/aseprite.h"

struct SashSheet {
    Asset asset;
    SashTexture *texture; /* it holds a reference */
    SheetData data;
};

int sash_sheet_find_clip(const SashSheet *sheet, const char *name); /* -1 if it has none such */

#endif
