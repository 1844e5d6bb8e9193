/* 1,000 movers running and jumping in the `level` world, made WIDTHS times as wide.
 *
 *   sash_movers WIDTHS
 *
 * Prints the median ms per tick. The movers stay in the first width; the others are copies of it.
 */
#include "timing.h"

enum { GROUP_MOVER, GROUP_TILE, MOVERS = 1000 };

typedef struct {
    SashObject base;
    SashMover mover;
    float speed;
} Runner;

static float level_height;

static void runner_update(SashObject *self, float dt)
{
    Runner *runner = (Runner *)self;
    SashMover *mover = &runner->mover;
    if (mover->on_wall)
        runner->speed = -runner->speed;
    mover->velocity.x = runner->speed;
    mover->velocity.y = mover->on_ground && sash_random_chance(sash_random(), 0.05f)
                            ? -300
                            : mover->velocity.y + 900 * dt;
    sash_object_move(self, mover, dt);
    if (sash_object_position(self).y > level_height)
        sash_object_teleport(self, sash_vec2(sash_object_position(self).x, 0));
}

static SashObject *spawn_box(SashScene *scene, const SashObjectVtbl *vtbl, int group,
                             SashVec2 position, SashVec2 size)
{
    SashObject *object = sash_object_spawn(scene, vtbl, group, position, NULL);
    sash_collider_add_box(sash_object_add_collider(object), sash_vec2(0, 0), size);
    return object;
}

int main(int count, char **arguments)
{
    static const SashObjectVtbl tile_vtbl = {.name = "tile"};
    static const SashObjectVtbl runner_vtbl = {.size = sizeof(Runner), .update = runner_update};
    static double times[MOST_TICKS];
    long widths = count > 1 ? strtol(arguments[1], NULL, 10) : 1;
    Work work = work_make("level");
    SashScene *scene = open_scene();
    level_height = work.height;

    for (int copy = 0; copy < widths; copy++)
        for (const WorkBody *tile = work.bodies + work.moving; tile < work.bodies + work.count;
             tile++)
            spawn_box(scene, &tile_vtbl, GROUP_TILE,
                      sash_vec2(tile->x + (float)copy * work.width, tile->y),
                      sash_vec2(tile->w, tile->h));
    for (int i = 0; i < MOVERS; i++) {
        float x = work_random(0, work.width), y = work_random(0, work.height);
        Runner *runner = (Runner *)spawn_box(scene, &runner_vtbl, GROUP_MOVER, sash_vec2(x, y),
                                             sash_vec2(14, 28));
        runner->mover = (SashMover){.solid_groups = SASH_GROUP_BIT(GROUP_TILE), .max_slope = 0.8f};
        runner->speed = i % 2 ? 120 : -120;
    }

    for (int tick = -WORK_WARM_UP; tick < work.ticks; tick++) {
        double start = now_ms();
        sash_step();
        if (tick >= 0)
            times[tick] = now_ms() - start;
    }
    printf("%.4f\n", work_median(times, work.ticks));
    sash_shutdown();
    free(work.bodies);
    return 0;
}
