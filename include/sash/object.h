/* Objects: everything that lives in a scene.
 *
 * Embed SashObject as the first member of your struct, and describe it with a vtable. Sash
 * allocates it, calls it, and frees it at the end of the tick in which it is destroyed. So a
 * pointer is safe within a tick; to remember an object for longer, keep its id. */
#ifndef SASH_OBJECT_H_INCLUDED
#define SASH_OBJECT_H_INCLUDED

#include <sash/math.h>
#include <sash/scene.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashObject SashObject;

enum { SASH_GROUP_COUNT = 32 };
#define SASH_GROUP_BIT(group) ((uint32_t)1 << (group))

typedef enum {
    SASH_PHASE_ENTER = 1,
    SASH_PHASE_STAY = 2,
    SASH_PHASE_EXIT = 4,
    SASH_PHASE_TOUCH = SASH_PHASE_ENTER | SASH_PHASE_STAY
} SashPhase;

/* Valid during the callback. contact.h tells more about it. */
typedef struct {
    SashObject *self, *other;
    SashPhase phase;
    const struct SashImpact *impact; /* private */
} SashContact;

/* Every function slot may be NULL. */
typedef struct {
    const char *name;
    size_t size;                                          /* as in SashSceneVtbl */
    void (*create)(SashObject *self, const void *args);   /* inside the spawn, already in place */
    void (*update)(SashObject *self, float dt);           /* from the tick after the spawn */
    void (*late_update)(SashObject *self, float dt);      /* after the collision events */
    void (*render)(SashObject *self, SashCanvas *canvas); /* in the object's own space */
    void (*collision_enter)(SashObject *self, const SashContact *contact); /* first tick */
    void (*collision_stay)(SashObject *self, const SashContact *contact);  /* later ticks */
    void (*collision_exit)(SashObject *self, const SashContact *contact);  /* exactly once */
    void (*destroy)(SashObject *self); /* after its last exit, and after its children's destroy */
    /* In place of `create`, once the bytes are copied: duplicate here what the object owns. */
    void (*clone)(SashObject *self, const SashObject *original);
} SashObjectVtbl;

struct SashObject {
    const SashObjectVtbl *vtbl;
    struct SashObjectState *state; /* private */
};

/* Zero: none. Rises with creation and is never reused, so it is safe to keep for ever. */
typedef struct {
    uint64_t value;
} SashObjectId;

typedef struct {
    SashObject *const *items;
    int count;
} SashObjectList;

/* ---- life ---- */

/* `args` goes to `create`, and may be NULL. A child's position is relative to its parent. */
SashObject *sash_object_spawn(SashScene *scene, const SashObjectVtbl *vtbl, int group,
                              SashVec2 position, const void *args);
SashObject *sash_object_spawn_child(SashObject *parent, const SashObjectVtbl *vtbl, int group,
                                    SashVec2 position, const void *args);
/* A copy in the same place, with copies of its members, children, shapes and listeners. It has new
 * ids and no contacts. A listener's `user` that points into the original, or into one of its
 * descendants, points into the copy of that. */
SashObject *sash_object_clone(const SashObject *original);
void sash_object_destroy(SashObject *object); /* with its children; twice is harmless */
bool sash_object_alive(const SashObject *object);

/* ---- identity ---- */

void *sash_object_as(SashObject *object, const SashObjectVtbl *vtbl); /* NULL: another class */
SashObjectId sash_object_id(const SashObject *object);
SashObject *sash_object_find(SashObjectId id); /* NULL from the moment it is destroyed */
SashScene *sash_object_scene(const SashObject *object);

/* ---- groups ---- */

int sash_object_group(const SashObject *object); /* -1 for NULL */
bool sash_object_set_group(SashObject *object, int group);
/* The group's array, uncopied, in creation order. It is valid until the tick ends, whatever is
 * spawned or destroyed meanwhile: it lacks later spawns and may hold destroyed objects. */
SashObjectList sash_scene_objects(const SashScene *scene, int group);

/* ---- drawing: by layer, then group, then creation order ---- */

int sash_object_layer(const SashObject *object); /* 0 at first, or the parent's at the spawn */
void sash_object_set_layer(SashObject *object, int layer); /* higher is in front */
bool sash_object_visible(const SashObject *object);
void sash_object_set_visible(SashObject *object, bool visible); /* hides its children too */

/* ---- place ----
 *
 * Relative to the parent: scale, then rotation, then position. Scales multiply by component, so
 * nothing shears, and a mirrored parent reverses its child's angle. Any finite value works; NaN
 * and infinity are refused. */

SashVec2 sash_object_position(const SashObject *object);
bool sash_object_set_position(SashObject *object, SashVec2 position);
bool sash_object_teleport(SashObject *object, SashVec2 position); /* no sweep, no interpolation */
float sash_object_angle(const SashObject *object);
bool sash_object_set_angle(SashObject *object, float angle);
SashVec2 sash_object_scale(const SashObject *object);
bool sash_object_set_scale(SashObject *object, SashVec2 scale); /* negative mirrors */

SashVec2 sash_object_world_position(const SashObject *object);
bool sash_object_set_world_position(SashObject *object, SashVec2 position);
float sash_object_world_angle(const SashObject *object);
SashVec2 sash_object_world_scale(const SashObject *object);
SashVec2 sash_object_to_world(const SashObject *object, SashVec2 local);
SashVec2 sash_object_to_local(const SashObject *object, SashVec2 world); /* 0 along a zero scale */

/* ---- family: children move, turn, mirror, hide and die with their parent ---- */

/* Keeps the child's place in the world. NULL detaches. Refuses a cycle, or a zero scale. */
bool sash_object_set_parent(SashObject *child, SashObject *parent);
SashObject *sash_object_parent(const SashObject *object); /* NULL: none */
/* Returns how many live children it has, and writes the first `capacity`, as they were attached. */
int sash_object_children(const SashObject *object, SashObject **found, int capacity);

#ifdef __cplusplus
}
#endif

#endif
