#include "heroes.h"

static void hero_update(SashObject *self, float seconds)
{
    Hero *hero = (Hero *)self;
    if (hero->mover.max_slope > 0) {
        hero->mover.velocity.x = hero->speed;
        hero->mover.velocity.y += 900 * seconds;
    }
    sash_object_move(self, &hero->mover, seconds);
}

Hero *hero_at(float x, float feet, float speed)
{
    static const SashObjectVtbl vtbl = {.size = sizeof(Hero), .update = hero_update};
    Hero *hero =
        (Hero *)sash_object_spawn(sash_scene_current(), &vtbl, HERO, sash_vec2(x, feet - 14), NULL);
    sash_collider_add_box(sash_object_add_collider(&hero->base), sash_vec2(0, 0),
                          sash_vec2(14, 28));
    sash_collision_set(sash_scene_current(), HERO, SOLID, true);
    hero->mover = (SashMover){.solid_groups = SASH_GROUP_BIT(SOLID), .max_slope = 0.8f};
    hero->speed = speed;
    return hero;
}

SashVec2 feet_of(const Hero *hero)
{
    return sash_vec2_add(sash_object_position(&hero->base), sash_vec2(0, 14));
}

SashObject *solid(float left, float top, float width, float height)
{
    return block(SOLID, left + width / 2, top + height / 2, width, height);
}

SashObject *ramp(float x, float y, float run, float rise)
{
    SashObject *object = thing(SOLID, x, y);
    sash_collider_add_polygon(collider_of(object),
                              (SashVec2[]){{0, 0}, {run, -rise}, {run, 400}, {0, 400}}, 4);
    return object;
}

void step_grounded(Hero *hero, int ticks)
{
    for (; ticks > 0; ticks--) {
        step(1);
        CHECK(hero->mover.on_ground && !hero->mover.on_wall && !hero->mover.crushed);
        CHECK_INT(sash_collider_contact_count(collider_of(hero)), 0);
    }
}
