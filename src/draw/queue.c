#include "draw/queue.h"

#include "base/compiler.h"
#include "base/platform_workers.h"
#include "base/vector.h"

#include <stdlib.h>

enum { BAND_HEIGHT = 32, MOST_COMMANDS = 32768 };
/* About a millisecond's work, in plainly blended pixels. Less is not worth waking a thread for. */
enum { HEAVY_COST = 4000000 };
enum { CACHE_LINE_PIXELS = 16 };

static struct {
    SashCanvas *canvas;
    ARRAY(Command) commands;
    ARRAY(IntList) bands; /* the commands that reach into each */
    int64_t cost;
    ARRAY(uint32_t) rows; /* one for each thread */
    int wanted_threads;   /* 0 until it is chosen */
    int threads;          /* 0 until they are started */
} queue;

static int cost_of_pixel(const Command *command)
{
    return command->kind != COMMAND_IMAGE ? 1 : command->smooth ? 16 : command->v.across ? 3 : 1;
}

void sash_queue_add(SashCanvas *canvas, const Command *command)
{
    if (canvas != queue.canvas || queue.commands.count == MOST_COMMANDS)
        sash_queue_finish();
    queue.canvas = canvas;

    PixelRect area = command->area;
    int last_band = (area.bottom - 1) / BAND_HEIGHT;
    while (queue.bands.count <= last_band)
        ARRAY_PUSH(queue.bands, (IntList){0});
    for (int band = area.top / BAND_HEIGHT; band <= last_band; band++)
        ARRAY_PUSH(queue.bands.items[band], queue.commands.count);
    ARRAY_PUSH(queue.commands, *command);
    queue.cost += (int64_t)(area.right - area.left) * (area.bottom - area.top) * cost_of_pixel(command);
}

/* ---- threads ---- */

void sash_queue_use_threads(int threads)
{
    sash_platform_workers_stop();
    queue.wanted_threads = threads;
    queue.threads = 0;
}

int sash_queue_threads(void)
{
    return MAX(queue.threads, 1);
}

static void start_threads(void)
{
    const char *wish = getenv("SASH_THREADS");
    long threads = queue.wanted_threads ? queue.wanted_threads : wish ? strtol(wish, NULL, 10) : 0;
    queue.threads = sash_platform_workers_start(threads > 0 ? (int)MIN(threads, MOST_THREADS) : sash_platform_processors());
}

/* ---- drawing ---- */

/* It writes to its band's pixels and its thread's row, and to nothing else. */
static void draw_band(void *context, int band, int thread)
{
    Raster raster = *(const Raster *)context;
    raster.row += thread * (raster.stride + CACHE_LINE_PIXELS);
    const Command *commands = queue.commands.items;
    IntList members = queue.bands.items[band];
    for (int i = 0; i < members.count; i++) {
        const Command *soon = &commands[members.items[MIN(i + 2, members.count - 1)]];
        prefetch(soon);
        prefetch(&soon->image.stride);
        prefetch(&soon->v.down);
        sash_raster_draw(&raster, &commands[members.items[i]], band * BAND_HEIGHT,
                         (band + 1) * BAND_HEIGHT);
    }
}

void sash_queue_finish(void)
{
    static const Kernels *const by_path[] = {&sash_kernels_plain, &sash_kernels_sse2,
                                             &sash_kernels_avx2};
    if (queue.commands.count == 0)
        return;
    SashTexture *target = &queue.canvas->texture;
    sash_texture_take_back(target);
    bool heavy = queue.cost >= HEAVY_COST;
    if (heavy && queue.threads == 0)
        start_threads();
    ARRAY_RESERVE(queue.rows, sash_queue_threads() * (target->width + CACHE_LINE_PIXELS));
    Raster raster = {target->pixels, target->width, by_path[sash_vector_path()], queue.rows.items};

    if (heavy)
        sash_platform_workers_run(draw_band, &raster, queue.bands.count);
    else
        for (int band = 0; band < queue.bands.count; band++)
            draw_band(&raster, band, 0);

    for (int band = 0; band < queue.bands.count; band++)
        queue.bands.items[band].count = 0;
    queue.commands.count = 0;
    queue.cost = 0;
}

void sash_queue_free(void)
{
    sash_queue_use_threads(0);
    for (int band = 0; band < queue.bands.count; band++)
        ARRAY_FREE(queue.bands.items[band]);
    ARRAY_FREE(queue.bands);
    ARRAY_FREE(queue.commands);
    ARRAY_FREE(queue.rows);
    queue.cost = 0;
}
