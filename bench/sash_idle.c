/* The demo's `start` scene, left alone. Run it where res/ is.
 *
 * Prints the share of one core that sixty ticks and frames a second take, without presenting. */
#include "timing.h"

#include "gallery/gallery.h"

int main(void)
{
    enum { FRAMES = 600 };
    static double times[FRAMES];
    if (!sash_init(&(SashConfig){.first_scene = &start_vtbl, .start = art_load, .headless = true}))
        return 1;
    for (int i = 0; i < FRAMES; i++) {
        double start = now_ms();
        sash_step();
        sash_render();
        times[i] = now_ms() - start;
    }
    printf("%.2f\n", work_median(times, FRAMES) * 60 / 1000 * 100);
    sash_shutdown();
    return 0;
}
