#include "draw/canvas.h"

#include "base/error.h"

bool sash_canvas_open(SashCanvas *canvas, int width, int height)
{
    *canvas = (SashCanvas){
        .width = width, .height = height, .matrix = MATRIX_IDENTITY, .clip = {0, 0, width, height}};
    canvas->surface = sash_platform_surface_create(width, height, &canvas->pixels);
    return canvas->surface != NULL;
}

void sash_canvas_close(SashCanvas *canvas)
{
    if (canvas->surface)
        sash_platform_surface_destroy(canvas->surface);
    *canvas = (SashCanvas){0};
}

Surface *sash_canvas_lend(SashCanvas *canvas)
{
    canvas->lent = true;
    return canvas->surface;
}

static uint32_t blend(uint32_t under, SashColor color)
{
    uint32_t alpha = color >> 24, mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            (((color >> shift & 255) * alpha + (under >> shift & 255) * (255 - alpha) + 127) / 255)
            << shift;
    return mixed;
}

void sash_canvas_fill(SashCanvas *canvas, double left, double top, double right, double bottom,
                      SashColor color)
{
    PixelRect clip = canvas->clip;
    PixelRect area = {
        (int)clamp(left, clip.left, clip.right), (int)clamp(top, clip.top, clip.bottom),
        (int)clamp(right, clip.left, clip.right), (int)clamp(bottom, clip.top, clip.bottom)};
    if (canvas->lent)
        sash_platform_surface_sync();
    canvas->lent = false;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->width;
        for (int x = area.left; x < area.right; x++)
            row[x] = color >> 24 == 255 ? color : blend(row[x], color);
    }
}

SashVec2 sash_canvas_size(const SashCanvas *canvas)
{
    return canvas ? sash_vec2((float)canvas->width, (float)canvas->height) : sash_vec2(0, 0);
}

void sash_canvas_clear(SashCanvas *canvas, SashColor color)
{
    if (canvas)
        sash_canvas_fill(canvas, 0, 0, canvas->width, canvas->height, color | SASH_COLOR_BLACK);
}

SashVec2 sash_canvas_to_pixels(const SashCanvas *canvas, SashVec2 point)
{
    return canvas ? vec2_of(matrix_apply(&canvas->matrix, point_of(point))) : point;
}

const uint32_t *sash_canvas_pixels(SashCanvas *canvas)
{
    sash_platform_surface_sync();
    return canvas ? canvas->pixels : NULL;
}

bool sash_canvas_save(SashCanvas *canvas, const char *path)
{
    if (!canvas || !path)
        return sash_fail_null(__func__, canvas ? "path" : "canvas");
    return sash_platform_save_png(path, sash_canvas_pixels(canvas), canvas->width, canvas->height);
}
