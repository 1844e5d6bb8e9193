/* Sash on the collision workloads, with enter and exit callbacks on.
 *
 *   sash_collision WORKLOAD
 *
 * Prints "ms_per_tick begins ends slowest_ms bytes_per_object allocations", the last of the timed
 * ticks. */
#include "hard_workloads.h"
#include "timing.h"

static long enters, exits; /* on both sides */
static volatile float push_sum;

static void on_enter(SashObject *self, const SashContact *contact)
{
    (void)self, (void)contact;
    enters++;
}

static void on_exit_contact(SashObject *self, const SashContact *contact)
{
    (void)self, (void)contact;
    exits++;
}

/* Once a pair, as the peer does. */
static void read_push(SashObject *self, const SashContact *contact)
{
    enters += contact->phase == SASH_PHASE_ENTER;
    if (self < contact->other) {
        SashVec2 push = sash_contact_push(contact);
        push_sum += push.x + push.y;
    }
}

static SashObject *spawn(SashScene *scene, const Work *work, const WorkBody *body)
{
    static const SashObjectVtbl counting = {.collision_enter = on_enter,
                                            .collision_exit = on_exit_contact};
    static const SashObjectVtbl pushing = {.collision_enter = read_push,
                                           .collision_stay = read_push,
                                           .collision_exit = on_exit_contact};
    SashObject *object = sash_object_spawn(scene, work->wants_push ? &pushing : &counting,
                                           body->group, sash_vec2(body->x, body->y), NULL);
    SashCollider *collider = sash_object_add_collider(object);

    if (body->shape == WORK_BOX) {
        sash_collider_add_box(collider, sash_vec2(0, 0), sash_vec2(body->w, body->h));
    } else if (body->shape == WORK_CIRCLE) {
        sash_collider_add_circle(collider, sash_vec2(0, 0), body->w / 2);
    } else {
        SashVec2 corners[6];
        for (int k = 0; k < 6; k++)
            corners[k] = sash_vec2_rotate(sash_vec2(body->w / 2, 0), (float)k * SASH_PI / 3);
        sash_collider_add_polygon(collider, corners, 6);
    }
    return object;
}

int main(int count, char **arguments)
{
    static SashObject *objects[100000];
    static double times[MOST_TICKS];
    Work work = hard_make(count > 1 ? arguments[1] : "");
    if (!work.count) {
        fprintf(stderr, "usage: sash_collision WORKLOAD\n");
        free(work.bodies);
        return 2;
    }

    SashScene *scene = open_scene();
    size_t bytes = sash_memory_use().bytes;
    sash_collision_toggle(scene, 0, work.other_group);
    for (int i = 0; i < work.count; i++)
        objects[i] = spawn(scene, &work, &work.bodies[i]);

    uint64_t allocations = 0;
    for (int tick = -WORK_WARM_UP; tick < work.ticks; tick++) {
        if (tick == 0) {
            enters = exits = 0;
            allocations = sash_memory_use().allocations;
        }
        work_move(&work);
        double start = now_ms();
        for (int left = hard_churn(arguments[1]); left > 0; left--) {
            int i = hard_next_replaced(&work);
            sash_object_destroy(objects[i]);
            objects[i] = spawn(scene, &work, &work.bodies[i]);
        }
        for (int i = 0; i < work.moving; i++) {
            const WorkBody *body = &work.bodies[i];
            if (body->spin != 0)
                sash_object_set_angle(objects[i], body->angle);
            sash_object_set_position(objects[i], sash_vec2(body->x, body->y));
        }
        sash_step();
        if (tick >= 0)
            times[tick] = now_ms() - start;
    }

    double median = work_median(times, work.ticks);
    printf("%.4f %ld %ld %.4f %d %d\n", median, enters / 2, exits / 2, times[work.ticks - 1],
           (int)((sash_memory_use().bytes - bytes) / (size_t)work.count),
           (int)(sash_memory_use().allocations - allocations));
    sash_shutdown();
    free(work.bodies);
    return 0;
}
