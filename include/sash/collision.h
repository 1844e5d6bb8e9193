/* The collision manager: which groups meet.
 *
 *     sash_collision_toggle(self, GROUP_PLAYER, GROUP_COIN);    in the scene's `enter`
 *
 * A scene starts with no pairs. The order of the two groups is irrelevant, a group may be paired
 * with itself, and a pair that is off costs nothing. */
#ifndef SASH_COLLISION_H_INCLUDED
#define SASH_COLLISION_H_INCLUDED

#include <sash/object.h>
#include <sash/scene.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

bool sash_collision_toggle(SashScene *scene, int group_a, int group_b); /* false: bad group */
bool sash_collision_set(SashScene *scene, int group_a, int group_b, bool paired);
bool sash_collision_paired(const SashScene *scene, int group_a, int group_b);
void sash_collision_reset(SashScene *scene);

/* A sentence on why the two are in contact or are not, and what to do; valid until the next call.
 */
const char *sash_collision_explain(const SashObject *a, const SashObject *b);
/* For that sentence and the inspector, in every scene, until shutdown. NULL takes it away. */
bool sash_group_set_name(int group, const char *name);
const char *sash_group_name(int group); /* "" if it has none */

/* Enabled colliders are outlined in green, or red while they touch something. F1 switches this. */
bool sash_collision_outlines(void);
void sash_collision_set_outlines(bool shown);

#ifdef __cplusplus
}
#endif

#endif
