/* A frame: the background, then for each scene on the stack its `render`, its objects, their
 * outlines and its `render_ui`. */
#include "core/core.h"

#include "base/compiler.h"
#include "draw/overlay.h"

static bool is_shown(const Object *object)
{
    if (object->life != LIFE_ALIVE)
        return false;
    while (object && !object->hidden)
        object = object_parent(object);
    return object == NULL;
}

/* The sort is stable, so within a layer they stay by group, then by creation. */
static void list_objects(Core *core, World *world)
{
    core->drawn.count = core->draw_order.count = 0;
    for (uint32_t groups = world->groups_in_use; groups; groups &= groups - 1) {
        const ObjectArray *members = sash_world_roster(world, lowest_bit(groups), ROSTER_RENDER);
        for (int i = 0; i < members->count; i++) {
            const Object *object = members->items[i]->state;
            if (!is_shown(object))
                continue;
            sorter_add(&core->draw_order, (uint64_t)((int64_t)object->layer - INT32_MIN),
                       core->drawn.count);
            ARRAY_PUSH(core->drawn, members->items[i]);
        }
    }
    sash_sorter_sort(&core->draw_order);
}

static void draw_objects(Core *core, World *world, const Matrix *view, float fraction)
{
    list_objects(core, world);
    for (int i = 0; i < core->draw_order.count; i++) {
        SashObject *object = core->drawn.items[core->draw_order.items[i].value];
        Matrix place = sash_transform_matrix(sash_object_drawn_transform(object->state, fraction));
        core->canvas.matrix = matrix_chain(view, &place);
        if (object->vtbl->render)
            object->vtbl->render(object, &core->canvas);
    }
}

static void draw_outlines(Core *core, World *world, const Matrix *view, float fraction)
{
    for (uint32_t groups = world->space.groups_in_use; groups; groups &= groups - 1) {
        const ObjectArray *members = sash_world_roster(world, lowest_bit(groups), ROSTER_ALL);
        for (int i = 0; i < members->count; i++) {
            const Object *object = members->items[i]->state;
            const SashCollider *collider = &object->collider;
            if (collider->body.place == BODY_ABSENT)
                continue;
            Matrix place =
                sash_collider_matrix(collider, sash_object_drawn_transform(object, fraction));
            sash_overlay_draw(&core->canvas, collider->shapes, collider->shape_count,
                              matrix_chain(view, &place), collider->body.contact_count > 0);
        }
    }
}

static void draw_scene(Core *core, World *world, float fraction)
{
    SashScene *scene = world->scene;
    Matrix view = MATRIX_IDENTITY;

    core->canvas.matrix = view;
    if (scene->vtbl->render)
        scene->vtbl->render(scene, &core->canvas);
    draw_objects(core, world, &view, fraction);
    if (core->outlines)
        draw_outlines(core, world, &view, fraction);

    core->canvas.matrix = MATRIX_IDENTITY;
    if (scene->vtbl->render_ui)
        scene->vtbl->render_ui(scene, &core->canvas);
}

void sash_frame_draw(Core *core, float fraction)
{
    sash_canvas_clear(&core->canvas, core->config.background);
    for (int i = 0; i < core->scenes.stack.count; i++)
        draw_scene(core, core->scenes.stack.items[i], fraction);
}
