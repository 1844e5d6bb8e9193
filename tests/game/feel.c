/* How the game plays, in its first level. The hero starts on flat ground at (56, 176). */
#include "check.h"
#include "game.h"

static SashObject *hero;

static bool start(void)
{
    progress = (Progress){0};
    settings_reset_keys();
    return assets_load();
}

static void wait_for(int ticks)
{
    while (ticks-- > 0)
        sash_step();
}

static void open_level(void)
{
    CHECK(sash_init(&(SashConfig){.first_scene = &level_vtbls[0],
                                  .start = start,
                                  .headless = true,
                                  .save_folder = SCRATCH "/game saves"}));
    hero = sash_object_find(((Level *)sash_scene_current())->hero);
    wait_for(5);
}

/* Holds the jump key for so many ticks, and gives how far the hero rose. */
static float jump_height(int held_ticks)
{
    float from = sash_object_position(hero).y, top = from;
    for (int tick = 0; tick < 30; tick++) {
        sash_key_inject(SASH_KEY_Z, tick < held_ticks);
        sash_step();
        top = sash_object_position(hero).y < top ? sash_object_position(hero).y : top;
    }
    sash_key_inject(SASH_KEY_Z, false);
    return from - top;
}

TEST(a_held_jump_clears_three_tiles_and_a_tap_not_one)
{
    open_level();
    CHECK_NEAR(jump_height(30), 51, 2);
    wait_for(30);
    CHECK_NEAR(jump_height(1), 11, 3);
}

TEST(a_jump_works_for_a_tenth_of_a_second_after_the_ground_has_gone)
{
    for (int ticks = 4; ticks <= 8; ticks += 4) {
        open_level();
        sash_object_teleport(hero, sash_vec2(56, 100));
        wait_for(ticks);
        CHECK_INT(jump_height(30) > 40, ticks == 4);
        sash_shutdown();
    }
}

TEST(a_jump_pressed_just_before_landing_is_not_lost)
{
    for (int early = 4; early <= 12; early += 8) {
        open_level();
        sash_object_teleport(hero, sash_vec2(56, 124)); /* a fall of 20 ticks */
        wait_for(20 - early);
        sash_key_inject(SASH_KEY_Z, true);
        wait_for(early + 10);
        CHECK_INT(sash_object_position(hero).y < 176, early == 4);
        sash_shutdown();
    }
}

TEST(left_alone_no_slime_in_any_level_falls_off_or_gets_stuck)
{
    open_level();
    for (int level = 0; level < LEVEL_COUNT; level++) {
        sash_scene_change(&level_vtbls[level]);
        wait_for(1);
        int count = sash_scene_objects(sash_scene_current(), GROUP_ENEMY).count;
        CHECK(count > 2 && count <= 16);
        float places[16];
        wait_for(3000);
        SashObjectList slimes = sash_scene_objects(sash_scene_current(), GROUP_ENEMY);
        CHECK_INT(slimes.count, count);
        for (int i = 0; i < count; i++)
            places[i] = sash_object_position(slimes.items[i]).x;
        wait_for(45);
        slimes = sash_scene_objects(sash_scene_current(), GROUP_ENEMY);
        for (int i = 0; i < count; i++)
            CHECK(sash_object_position(slimes.items[i]).x != places[i]);
    }
}

TEST(a_fall_leads_back_to_the_last_lamp_and_so_does_a_new_start)
{
    open_level();
    sash_object_teleport(hero, sash_vec2(762, 176));
    wait_for(2);
    sash_object_teleport(hero, sash_vec2(712, 190));
    wait_for(120);
    CHECK_VEC(sash_object_position(hero), 760, 176);
    CHECK_INT(hero_hearts(hero), HERO_HEARTS);

    progress = (Progress){0};
    settings_load();
    level_resume();
    wait_for(1);
    CHECK_VEC(sash_object_position(sash_object_find(((Level *)sash_scene_current())->hero)), 760,
              176);
}

static void tap(SashKey key)
{
    sash_key_inject(key, true);
    sash_key_inject(key, false);
    wait_for(2);
}

TEST(a_new_game_asks_before_it_replaces_one_under_way)
{
    open_level();
    progress.level = 2;
    sash_scene_change(&title_vtbl);
    wait_for(2);
    tap(SASH_KEY_DOWN);
    tap(SASH_KEY_ENTER);
    CHECK(progress.level == 2 && sash_scene_current()->vtbl == &title_vtbl);
    tap(SASH_KEY_ENTER);
    CHECK(progress.level == 0 && sash_scene_current()->vtbl == &level_vtbls[0]);
}
