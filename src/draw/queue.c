#include "draw/queue.h"

#include "base/compiler.h"
#include "base/vector.h"

enum { BAND_HEIGHT = 32, MOST_COMMANDS = 32768 };

static struct {
    SashCanvas *canvas;
    ARRAY(Command) commands;
    ARRAY(IntList) bands; /* the commands that reach into each */
    ARRAY(uint32_t) row;
} queue;

void sash_queue_add(SashCanvas *canvas, const Command *command)
{
    if (canvas != queue.canvas || queue.commands.count == MOST_COMMANDS)
        sash_queue_finish();
    queue.canvas = canvas;

    int last_band = (command->area.bottom - 1) / BAND_HEIGHT;
    while (queue.bands.count <= last_band)
        ARRAY_PUSH(queue.bands, (IntList){0});
    for (int band = command->area.top / BAND_HEIGHT; band <= last_band; band++)
        ARRAY_PUSH(queue.bands.items[band], queue.commands.count);
    ARRAY_PUSH(queue.commands, *command);
}

void sash_queue_finish(void)
{
    static const Kernels *const by_path[] = {&sash_kernels_plain, &sash_kernels_sse2,
                                             &sash_kernels_avx2};
    if (queue.commands.count == 0)
        return;
    SashTexture *target = &queue.canvas->texture;
    sash_texture_take_back(target);
    ARRAY_RESERVE(queue.row, target->width);
    Raster raster = {target->pixels, target->width, by_path[sash_vector_path()], queue.row.items};

    for (int band = 0; band < queue.bands.count; band++) {
        IntList *members = &queue.bands.items[band];
        for (int i = 0; i < members->count; i++) {
            const Command *soon =
                &queue.commands.items[members->items[MIN(i + 2, members->count - 1)]];
            prefetch(soon);
            prefetch(&soon->image.stride);
            sash_raster_draw(&raster, &queue.commands.items[members->items[i]], band * BAND_HEIGHT,
                             (band + 1) * BAND_HEIGHT);
        }
        members->count = 0;
    }
    queue.commands.count = 0;
}

void sash_queue_free(void)
{
    for (int band = 0; band < queue.bands.count; band++)
        ARRAY_FREE(queue.bands.items[band]);
    ARRAY_FREE(queue.bands);
    ARRAY_FREE(queue.commands);
    ARRAY_FREE(queue.row);
}
