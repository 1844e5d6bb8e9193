#include "sandbox.h"

#include <string.h>

enum { WALL, RUNNER, DEBRIS, BULLET };

SandboxSettings sandbox_settings;

typedef struct {
    SashObject base;
    SashMover mover;
    float spin;
} Thing;

static float roll(float low, float high)
{
    return sash_random_float(sash_random(), low, high);
}

static SashVec2 roll_point(void)
{
    float x = roll(0, 160);
    return sash_vec2(x, roll(0, 60));
}

static void runner_update(SashObject *self, float dt)
{
    SashMover *mover = &((Thing *)self)->mover;
    float way = (float)(sash_key_down(SASH_KEY_D) - sash_key_down(SASH_KEY_A)) +
                sash_pad_stick(1, SASH_PAD_LEFT_STICK).x;
    mover->velocity = sash_vec2(70 * way, mover->on_ground && sash_mouse_pressed(SASH_MOUSE_LEFT)
                                              ? -250
                                              : mover->velocity.y + 900 * dt);
    sash_object_move(self, mover, dt);
    if (sash_object_position(self).y > 200)
        sash_object_teleport(self, roll_point());
}

static void debris_update(SashObject *self, float dt)
{
    sash_object_set_angle(self, sash_object_angle(self) + ((Thing *)self)->spin * dt);
    sash_object_set_position(
        self, sash_vec2_approach(sash_object_position(self), sash_mouse_position(), 9 * dt));
}

static void debris_touch(SashObject *self, const SashContact *contact)
{
    sash_object_set_position(self,
                             sash_vec2_add(sash_object_position(self),
                                           sash_vec2_scale(sash_contact_push(contact), 0.5f)));
}

static void bullet_update(SashObject *self, float dt)
{
    sash_object_set_position(self, sash_object_to_world(self, sash_vec2(900 * dt, 0)));
    if (sash_vec2_length(sash_object_position(self)) > 400)
        sash_object_destroy(self);
}

static const SashObjectVtbl runner_vtbl = {
    .name = "runner", .size = sizeof(Thing), .update = runner_update};
static const SashObjectVtbl debris_vtbl = {.name = "debris",
                                           .size = sizeof(Thing),
                                           .update = debris_update,
                                           .collision_stay = debris_touch};
static const SashObjectVtbl bullet_vtbl = {.name = "bullet", .update = bullet_update};
static const SashObjectVtbl part_vtbl = {.name = "part"};

static SashObject *spawn(SashScene *scene, const SashObjectVtbl *vtbl, int group, int shape)
{
    static const SashVec2 arrow[] = {{-4, -3}, {5, 0}, {-4, 3}, {-1, 0}};
    SashObject *object = sash_object_spawn(scene, vtbl, group, roll_point(), NULL);
    SashShape shapes[] = {sash_shape_box(sash_vec2(0, 0), sash_vec2(6, 9)),
                          sash_shape_circle(sash_vec2(0, 0), 3), sash_shape_polygon(arrow, 4)};
    sash_collider_add_shape(sash_object_add_collider(object), shapes[shape % 3]);
    return object;
}

static void sandbox_enter(SashScene *self)
{
    SashSave *save = sash_save_open("sandbox");
    int extra = (int)sash_save_int(save, "extra", 0) + sash_save_slots(NULL, 0);
    sash_save_set_int(save, "extra", extra + 1);
    extra += sash_save_commit(save);

    sash_map_make_solid(self, sash_map_load(FIXTURES "/maps/level.tmx"), 0, WALL,
                        SASH_SOLID_SHAPES_OR_TILES);
    for (int i = 0; i < 6; i++) {
        SashObject *runner = spawn(self, &runner_vtbl, RUNNER, i % 2);
        ((Thing *)runner)->mover =
            (SashMover){.solid_groups = SASH_GROUP_BIT(WALL), .max_slope = 0.8f};
        sash_collider_add_circle(sash_object_add_collider(sash_object_spawn_child(
                                     runner, &part_vtbl, BULLET, sash_vec2(6, 0), NULL)),
                                 sash_vec2(0, 0), 2);
    }
    for (int i = 0; i < 70 + extra; i++)
        ((Thing *)spawn(self, &debris_vtbl, DEBRIS, i))->spin = i % 4 ? sash_sin((float)i) * 3 : 0;
    for (int group = WALL; group <= BULLET; group++)
        sash_collision_toggle(self, group, DEBRIS);
    sash_typing_start(sash_vec2(0, 0));
}

static void make_up_input(void)
{
    SashRandom random = sash_random_seeded(sash_time_ticks() / 10);
    sash_key_inject(SASH_KEY_D, sash_random_chance(&random, 0.5f));
    sash_key_inject(SASH_KEY_A, sash_random_chance(&random, 0.3f));
    sash_mouse_inject_button(SASH_MOUSE_LEFT, sash_random_chance(&random, 0.3f));
    sash_mouse_inject_position(sash_vec2(sash_random_float(&random, 0, 160), 30));
    sash_mouse_inject_wheel(sash_time_ticks() % 37 ? 0 : -1.5f);
    sash_pad_inject(1, SASH_PAD_LEFT_STICK_LEFT, sash_random_float(&random, 0, 1));
    sash_typing_inject(sash_time_ticks() % 41 ? "" : "한 %s\b");
}

static void sandbox_update(SashScene *self, float dt)
{
    (void)dt;
    int fault = sash_time_ticks() == sandbox_settings.fault_at ? sandbox_settings.fault : -1;
    SashHit hit = {0};
    sash_query_ray(self, roll_point(), sash_vec2(80, 200), (SashFilter){SASH_ALL_GROUPS}, &hit);
    float score = hit.fraction + sash_mouse_wheel() + (float)(fault == FAULT_SCORE);
    sash_replay_add_state(&score, sizeof score);
    sash_replay_add_state(sash_typing_text(), strlen(sash_typing_text()));

    SashObject *bullet = spawn(self, &bullet_vtbl, BULLET, 1);
    sash_collider_set_swept(sash_object_collider(bullet), true);
    sash_object_set_angle(bullet, sash_vec2_angle(hit.normal) + (fault == FAULT_MOVE ? 1e-6f : 0));
    if (sash_time_ticks() % 90 == 0)
        sash_time_freeze(3);
    if (sandbox_settings.bot)
        make_up_input();

    if (fault == FAULT_SPAWN)
        sash_object_spawn(self, &part_vtbl, 9, sash_vec2(0, 0), NULL);
    else if (fault == FAULT_PAIR)
        sash_collision_toggle(self, DEBRIS, DEBRIS);
    else if (fault == FAULT_RANDOM)
        roll(0, 1);
    else if (fault == FAULT_QUIT)
        sash_quit(0);
}

static void sandbox_render(SashScene *self, SashCanvas *canvas)
{
    (void)self;
    sash_fill_circle(canvas, roll_point(), 2, SASH_COLOR_WHITE);
}

const SashSceneVtbl sandbox_vtbl = {
    .name = "sand box", .enter = sandbox_enter, .update = sandbox_update, .render = sandbox_render};
