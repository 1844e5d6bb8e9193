/* Textures: images to draw.
 *
 *     sash_draw_texture(canvas, sash_texture_find("hero"), sash_vec2(0, 0), NULL);
 *
 * A relative path is looked for beside the .exe, then among its resources, then in the current
 * folder. A texture lives until shutdown, or until it has been released once for each load. */
#ifndef SASH_TEXTURE_H_INCLUDED
#define SASH_TEXTURE_H_INCLUDED

#include <sash/canvas.h>
#include <sash/color.h>
#include <sash/math.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashTexture SashTexture;

SashTexture *sash_texture_load(const char *path); /* PNG, BMP, JPEG or GIF; again gives the same */
/* That colour is transparent. */
SashTexture *sash_texture_load_keyed(const char *path, SashColor key);
SashTexture *sash_texture_from_pixels(const SashColor *pixels, int width, int height); /* copies */
void sash_texture_release(SashTexture *texture);

bool sash_texture_set_name(SashTexture *texture, const char *name);
/* Or the path that it was loaded by; loads nothing. */
SashTexture *sash_texture_find(const char *name);
SashVec2 sash_texture_size(const SashTexture *texture);

/* A canvas as a texture, which shows whatever is drawn on it later too. The canvas owns it. */
SashTexture *sash_canvas_texture(SashCanvas *canvas);

typedef struct {
    SashVec2 pivot; /* the point put at `position`, from (0, 0) top left to (1, 1); the centre */
    SashVec2 scale; /* (1, 1); negative mirrors */
    float angle;
    float opacity;   /* 1 */
    SashColor tint;  /* white; multiplies */
    SashRect source; /* the part to draw, in the texture's pixels; all zero is the whole */
    SashColor flash; /* none; replaces the sprite's colours, as far as its alpha says */
    bool additive;   /* adds light instead of covering */
    bool smooth;     /* bilinear sampling */
} SashDrawOptions;

SashDrawOptions sash_draw_options(void); /* the defaults */
/* `options` may be NULL. A pixel is covered when its centre is. Sampling is nearest-neighbour
 * unless an option says otherwise. A NULL texture draws a magenta checker. */
void sash_draw_texture(SashCanvas *canvas, const SashTexture *texture, SashVec2 position,
                       const SashDrawOptions *options);

#ifdef __cplusplus
}
#endif

#endif
