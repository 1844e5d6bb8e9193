/* Text, in UTF-8. Korean needs no set-up: what a font lacks is taken from one that has it.
 *
 *     sash_draw_text(canvas, "점수 100", sash_vec2(8, 8), NULL);
 */
#ifndef SASH_TEXT_H_INCLUDED
#define SASH_TEXT_H_INCLUDED

#include <sash/canvas.h>
#include <sash/color.h>
#include <sash/math.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashFont SashFont;

SashFont *sash_font_load(const char *path);        /* a .ttf, .otf or .ttc shipped with the game */
SashFont *sash_font_installed(const char *family); /* such as "Consolas"; NULL if it is not */
void sash_font_release(SashFont *font);

/* Which side of the text is at its position: left or top, the middle, right or bottom. */
typedef enum { SASH_ALIGN_START, SASH_ALIGN_CENTER, SASH_ALIGN_END } SashAlign;

typedef struct {
    const SashFont *font; /* NULL: Malgun Gothic, or what stands in for it */
    int size;             /* 16; the em, in pixels */
    SashColor color;      /* white */
    SashAlign align_x, align_y;
    float wrap_width;   /* 0: lines end only at '\n' */
    float line_spacing; /* 1 */
    bool bold;
    bool crisp; /* no anti-aliasing, for pixel fonts */
} SashTextOptions;

SashTextOptions sash_text_options(void); /* the defaults */
/* `options` may be NULL. The text is only text, never a format. */
void sash_draw_text(SashCanvas *canvas, const char *text, SashVec2 position,
                    const SashTextOptions *options);
SashVec2 sash_text_size(const char *text, const SashTextOptions *options);

#ifdef __cplusplus
}
#endif

#endif
