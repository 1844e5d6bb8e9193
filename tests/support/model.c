#include "model.h"

#include <math.h>
#include <string.h>

typedef struct {
    enum { ALIVE, DYING, BURIED } life;
    int group, parent, attached_at, contacts;
    bool enabled, swept;
    Pose local, world;
    Spot start;
    Sketch shapes[MODEL_SHAPES];
    int shape_count;
} Thing;

typedef struct {
    int low, high;
    double time; /* of a swept enter, or 2 */
} Due;

static struct {
    Thing things[MODEL_OBJECTS];
    int count, attachments;
    bool paired[SASH_GROUP_COUNT][SASH_GROUP_COUNT];
    int dying[MODEL_OBJECTS], dying_count;
} world;
static bool touching[MODEL_OBJECTS][MODEL_OBJECTS];

static bool descends(int object, int ancestor)
{
    while (object >= 0 && object != ancestor)
        object = world.things[object].parent;
    return object >= 0;
}

static double handedness(Pose pose)
{
    return pose.scale.x * pose.scale.y < 0 ? -1 : 1;
}

static void place(int object, bool teleport)
{
    Thing *thing = &world.things[object];
    thing->world = thing->local;
    if (thing->parent >= 0) {
        Pose above = world.things[thing->parent].world;
        thing->world =
            (Pose){plain_apply(above, thing->local.position),
                   {above.scale.x * thing->local.scale.x, above.scale.y * thing->local.scale.y},
                   above.angle + handedness(above) * thing->local.angle};
    }
    if (teleport)
        thing->start = thing->world.position;
    for (int i = 0; i < world.count; i++)
        if (world.things[i].parent == object)
            place(i, teleport);
}

static void destroy(int object)
{
    for (int next = 0; next >= 0;) { /* the children first, as they were attached */
        next = -1;
        for (int i = 0; i < world.count; i++)
            if (world.things[i].parent == object && world.things[i].life == ALIVE &&
                (next < 0 || world.things[i].attached_at < world.things[next].attached_at))
                next = i;
        if (next >= 0)
            destroy(next);
    }
    world.things[object].life = DYING;
    world.dying[world.dying_count++] = object;
}

static void set_parent(Thing *thing, int parent)
{
    thing->parent = parent;
    thing->attached_at = ++world.attachments;
    thing->local = thing->world;
    if (parent < 0)
        return;
    Pose above = world.things[parent].world, undo = {.scale = {1, 1}, .angle = -above.angle};
    Spot turned = plain_apply(undo, (Spot){thing->world.position.x - above.position.x,
                                           thing->world.position.y - above.position.y});
    thing->local =
        (Pose){{turned.x / above.scale.x, turned.y / above.scale.y},
               {thing->world.scale.x / above.scale.x, thing->world.scale.y / above.scale.y},
               handedness(above) * (thing->world.angle - above.angle)};
}

static void model_make(const Move *move)
{
    Thing *thing = &world.things[move->object];
    Spot vector = {move->vector.x, move->vector.y};
    switch (move->verb) {
    case DO_SPAWN:
        *thing = (Thing){.group = move->group,
                         .parent = move->other,
                         .attached_at = ++world.attachments,
                         .enabled = true,
                         .local = {vector, {1, 1}, 0}};
        place(world.count++, true);
        break;
    case DO_MOVE:
    case DO_TELEPORT:
        thing->local.position =
            (Spot){thing->local.position.x + vector.x, thing->local.position.y + vector.y};
        place(move->object, move->verb == DO_TELEPORT);
        break;
    case DO_TURN:
        thing->local = (Pose){thing->local.position, vector, move->angle};
        place(move->object, false);
        break;
    case DO_DESTROY:
        destroy(move->object);
        break;
    case DO_ENABLE:
        thing->enabled = move->on;
        break;
    case DO_SWEEP:
        thing->swept = move->on;
        break;
    case DO_GROUP:
        thing->group = move->group;
        break;
    case DO_TOGGLE:
        world.paired[move->group][move->other_group] =
            world.paired[move->other_group][move->group] =
                !world.paired[move->group][move->other_group];
        break;
    case DO_RESET:
        memset(world.paired, 0, sizeof world.paired);
        break;
    case DO_ADD_SHAPE:
        if (thing->shape_count < MODEL_SHAPES)
            thing->shapes[thing->shape_count++] = move->sketch;
        break;
    case DO_CLEAR:
        thing->shape_count = 0;
        break;
    case DO_PARENT:
        if (move->other != thing->parent && !descends(move->other, move->object))
            set_parent(thing, move->other);
        break;
    }
}

/* ---- geometry ---- */

static bool is_upright_box(const Thing *thing, int shape)
{
    return thing->shapes[shape].shape.kind == SASH_SHAPE_BOX && thing->world.angle == 0;
}

static bool shapes_overlap(const Thing *a, int i, const Thing *b, int k)
{
    SashShape first = sketch_shape(&a->shapes[i]), second = sketch_shape(&b->shapes[k]);
    if (is_upright_box(a, i) && is_upright_box(b, k)) {
        Spot p = plain_apply(a->world, (Spot){first.center.x, first.center.y}),
             q = plain_apply(b->world, (Spot){second.center.x, second.center.y});
        return fabs(p.x - q.x) < (first.size.x * fabs(a->world.scale.x) +
                                  second.size.x * fabs(b->world.scale.x)) /
                                     2 &&
               fabs(p.y - q.y) < (first.size.y * fabs(a->world.scale.y) +
                                  second.size.y * fabs(b->world.scale.y)) /
                                     2;
    }
    Outline p = plain_outline(first, a->world), q = plain_outline(second, b->world);
    return plain_overlap(&p, &q);
}

static Spot path_of(const Thing *thing)
{
    return (Spot){thing->world.position.x - thing->start.x,
                  thing->world.position.y - thing->start.y};
}

static bool sweeps(const Thing *thing)
{
    return thing->swept && hypot(path_of(thing).x, path_of(thing).y) > 1e-9;
}

static bool is_active(int object)
{
    return world.things[object].life == ALIVE && world.things[object].enabled;
}

/* Whether they overlap now; `time` is when they met on their paths, or 2. */
static bool test_pair(int low, int high, double *time)
{
    const Thing *a = &world.things[low], *b = &world.things[high];
    bool overlap = false;
    *time = 2;
    if (!is_active(low) || !is_active(high) || !world.paired[a->group][b->group] ||
        descends(low, high) || descends(high, low))
        return false;

    Spot p = path_of(a), q = path_of(b);
    for (int i = 0; i < a->shape_count; i++)
        for (int k = 0; k < b->shape_count; k++) {
            overlap |= shapes_overlap(a, i, b, k);
            if (!sweeps(a) && !sweeps(b))
                continue;
            Outline first =
                plain_moved(plain_outline(sketch_shape(&a->shapes[i]), a->world), -p.x, -p.y);
            Outline second =
                plain_moved(plain_outline(sketch_shape(&b->shapes[k]), b->world), -q.x, -q.y);
            double impact = plain_impact(&first, &second, (Spot){p.x - q.x, p.y - q.y});
            *time = impact < 1 ? fmin(*time, impact) : *time;
        }
    return overlap;
}

/* ---- events ---- */

static void send(SashPhase phase, int low, int high)
{
    int change = phase == SASH_PHASE_ENTER ? 1 : phase == SASH_PHASE_EXIT ? -1 : 0;
    int low_count = world.things[low].contacts += change,
        high_count = world.things[high].contacts += change;
    touching[low][high] = phase != SASH_PHASE_EXIT;
    game_contact(phase, low, high, low_count, high_count);
    game_contact(phase, high, low, high_count, low_count);
}

static void collide(void)
{
    static Due exits[MODEL_OBJECTS * 40], due[MODEL_OBJECTS * 40];
    int exit_count = 0, due_count = 0;
    for (int low = 0; low < world.count; low++)
        for (int high = low + 1; world.things[low].life != BURIED && high < world.count; high++) {
            double time;
            bool overlap = test_pair(low, high, &time), was = touching[low][high];
            if (was && !overlap)
                exits[exit_count++] = (Due){low, high, 2};
            if (was && (overlap || time == 0))
                time = 2;
            if (!overlap && time > 1)
                continue;
            int at = due_count++;
            for (; at > 0 && due[at - 1].time > time; at--)
                due[at] = due[at - 1];
            due[at] = (Due){low, high, time};
        }
    for (int i = 0; i < world.count; i++)
        world.things[i].start = world.things[i].world.position;

    for (int i = 0; i < exit_count; i++)
        send(SASH_PHASE_EXIT, exits[i].low, exits[i].high);
    for (int i = 0; i < due_count; i++)
        if (is_active(due[i].low) && is_active(due[i].high))
            send(touching[due[i].low][due[i].high] ? SASH_PHASE_STAY : SASH_PHASE_ENTER, due[i].low,
                 due[i].high);
}

static void end_contacts(const bool *of)
{
    for (int low = 0; low < world.count; low++)
        for (int high = low + 1; world.things[low].contacts > 0 && high < world.count; high++)
            if (touching[low][high] && (!of || of[low] || of[high]))
                send(SASH_PHASE_EXIT, low, high);
}

static void bury(void)
{
    for (int first = 0, end; first < world.dying_count; first = end) {
        bool in_round[MODEL_OBJECTS] = {0};
        end = world.dying_count;
        for (int i = first; i < end; i++)
            in_round[world.dying[i]] = true;
        end_contacts(in_round);
        for (int i = first; i < end; i++) {
            game_destroy(world.dying[i]);
            world.things[world.dying[i]].life = BURIED;
        }
    }
    world.dying_count = 0;
}

static void update_all(int count, bool late)
{
    int order[MODEL_OBJECTS], listed = 0;
    for (int group = 0; group < SASH_GROUP_COUNT; group++)
        for (int i = 0; i < count; i++)
            if (world.things[i].group == group)
                order[listed++] = i;
    for (int i = 0; i < listed; i++)
        if (world.things[order[i]].life == ALIVE)
            game_update(order[i], late);
}

static void model_tick(void)
{
    int count = world.count;
    update_all(count, false);
    collide();
    update_all(count, true);
    bury();
}

static void model_open(void)
{
    memset(&world, 0, sizeof world);
}

static bool model_alive(int object)
{
    return world.things[object].life == ALIVE;
}

static void model_close(void)
{
    end_contacts(NULL);
}

const Engine model_engine = {model_open, model_make, model_alive, model_tick, model_close};
