/* The scene manager: the stack of scenes, and the change that has been asked for.
 *
 * Changes, pushes and pops all edit one plan: how many of the present scenes to keep, and which to
 * put on top of them. The plan is carried out once the tick's other steps are done. */
#ifndef SASH_WORLD_SCENES_H_INCLUDED
#define SASH_WORLD_SCENES_H_INCLUDED

#include "world/world.h"

typedef ARRAY(World *) WorldList;

/* A zeroed one is empty. */
typedef struct {
    Registry registry;
    WorldList stack;
    int kept;          /* of the stack */
    WorldList coming;  /* to go on top of those */
    WorldList retired; /* closed or passed over; freed when the tick ends */
    bool tearing_down; /* requests are ignored */
} Scenes;

World *sash_scenes_top(const Scenes *scenes); /* NULL if there is none */

/* `replace` ends all the present ones. NULL, with a message that starts with `function`. */
SashScene *sash_scenes_request(Scenes *scenes, const char *function, const SashSceneVtbl *next,
                               bool replace);
bool sash_scenes_request_pop(Scenes *scenes, const char *function);

/* The last three steps of a tick. */
void sash_scenes_bury_destroyed(Scenes *scenes);
void sash_scenes_apply_change(Scenes *scenes);
void sash_scenes_free_garbage(Scenes *scenes);

void sash_scenes_close_all(Scenes *scenes);
void sash_scenes_free(Scenes *scenes); /* after they are closed */

#endif
