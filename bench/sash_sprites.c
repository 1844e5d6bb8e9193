/* Sash on the sprite workloads.
 *
 *   sash_sprites plain|scaled|rotated [FRAME.raw]
 *
 * Prints the median ms per frame, and the slowest. */
#include "timing.h"

enum { SPRITE_PIXELS = WORK_SPRITE * WORK_SPRITE };

/* The workload's pixels are premultiplied, and the API takes straight ones. */
static SashTexture *make_sprite(void)
{
    uint32_t pixels[SPRITE_PIXELS];
    work_sprite_pixels(pixels);
    for (int i = 0; i < SPRITE_PIXELS; i++) {
        uint32_t alpha = pixels[i] >> 24, straight = alpha << 24;
        for (int shift = 0; shift < 24 && alpha; shift += 8)
            straight |= ((pixels[i] >> shift & 255) * 255 + alpha / 2) / alpha << shift;
        pixels[i] = straight;
    }
    return sash_texture_from_pixels(pixels, WORK_SPRITE, WORK_SPRITE);
}

int main(int argument_count, char **arguments)
{
    static int xs[10000], ys[10000];
    static float angles[10000];
    const char *name = argument_count > 1 ? arguments[1] : "plain";
    int count = work_sprite_count(name);
    for (int i = 0; i < count; i++)
        work_sprite_place(&xs[i], &ys[i], &angles[i]);

    open_scene();
    SashCanvas *canvas = sash_canvas();
    SashTexture *sprite = make_sprite();
    SashDrawOptions options = sash_draw_options();
    bool rotated = strcmp(name, "rotated") == 0;
    if (strcmp(name, "scaled") == 0)
        options.scale = sash_vec2(2, 2);

    double times[WORK_FRAMES];
    for (int frame = -WORK_WARM_UP; frame < WORK_FRAMES; frame++) {
        double start = now_ms();
        sash_canvas_clear(canvas, 0xFF203040);
        for (int i = 0; i < count; i++) {
            options.angle = rotated ? angles[i] : 0;
            sash_draw_texture(canvas, sprite, sash_vec2((float)xs[i], (float)ys[i]), &options);
        }
        sash_canvas_pixels(canvas);
        if (frame >= 0)
            times[frame] = now_ms() - start;
    }
    double median = work_median(times, WORK_FRAMES);
    printf("%.3f %.3f\n", median, times[WORK_FRAMES - 1]);

    FILE *file = argument_count > 2 ? fopen(arguments[2], "wb") : NULL;
    if (file) {
        fwrite(sash_canvas_pixels(canvas), 4, WORK_CANVAS_W * WORK_CANVAS_H, file);
        fclose(file);
    }
    sash_shutdown();
    return 0;
}
