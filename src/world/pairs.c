/* The public face of the group matrix. */
#include "world/world.h"

#include <sash/collision.h>

static Space *space_for_pair(const char *function, SashScene *scene, int group_a, int group_b)
{
    World *world = sash_world_for_change(function, scene);
    return world && sash_check_group(function, group_a) && sash_check_group(function, group_b)
               ? &world->space
               : NULL;
}

bool sash_collision_toggle(SashScene *scene, int group_a, int group_b)
{
    Space *space = space_for_pair(__func__, scene, group_a, group_b);
    if (space)
        sash_space_pair(space, group_a, group_b, !space_paired(space, group_a, group_b));
    return space != NULL;
}

bool sash_collision_set(SashScene *scene, int group_a, int group_b, bool paired)
{
    Space *space = space_for_pair(__func__, scene, group_a, group_b);
    if (space)
        sash_space_pair(space, group_a, group_b, paired);
    return space != NULL;
}

bool sash_collision_paired(const SashScene *scene, int group_a, int group_b)
{
    return scene && sash_check_group(__func__, group_a) && sash_check_group(__func__, group_b) &&
           space_paired(&scene->state->space, group_a, group_b);
}

void sash_collision_reset(SashScene *scene)
{
    World *world = scene ? sash_world_for_change(__func__, scene) : NULL;
    for (int group = 0; world && group < SASH_GROUP_COUNT; group++)
        world->space.rows[group] = 0;
}
