/* Scenes: a title screen, a level, a pause menu. A scene owns its objects.
 *
 * Embed SashScene as the first member of your struct, and describe it with a vtable:
 *
 *     typedef struct { SashScene base; int score; } Stage;
 *     const SashSceneVtbl stage_vtbl = {.name = "stage", .size = sizeof(Stage), .enter = ...};
 *
 * Scenes form a stack. Only the top one ticks, and all are drawn, from the bottom up. */
#ifndef SASH_SCENE_H_INCLUDED
#define SASH_SCENE_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashScene SashScene;
typedef struct SashCanvas SashCanvas;

/* Every function slot may be NULL. */
typedef struct {
    const char *name;
    size_t size; /* of the subclass; Sash allocates it zeroed. 0: no members of its own */
    void (*enter)(SashScene *self);                         /* spawn objects, pair groups */
    void (*update)(SashScene *self, float dt);              /* before the objects' */
    void (*late_update)(SashScene *self, float dt);         /* after the objects' */
    void (*render)(SashScene *self, SashCanvas *canvas);    /* world space, under the objects */
    void (*render_ui)(SashScene *self, SashCanvas *canvas); /* screen space, over everything */
    void (*exit)(SashScene *self); /* after the contacts' exits; its objects are still there */
} SashSceneVtbl;

struct SashScene {
    const SashSceneVtbl *vtbl;
    struct SashSceneState *state; /* private */
};

SashScene *sash_scene_current(void); /* the top one; NULL before the first */

/* Takes effect at the end of the tick, and ends every scene on the stack. Returns the next scene,
 * zeroed and not yet entered, so that the caller can fill in its members. Of two changes in one
 * tick the later wins; the other scene gets no callback. Called in SashConfig.start, it takes the
 * place of `first_scene`. */
SashScene *sash_scene_change(const SashSceneVtbl *next);

/* Like a change, but the current scene stays below the new one with its objects and contacts. It
 * is drawn, and does not tick until the new one is popped. */
SashScene *sash_scene_push(const SashSceneVtbl *next);
bool sash_scene_pop(void); /* at the end of the tick; refuses to pop the only scene */

/* A sorted layer draws what is lower on screen in front. Children stay with their parent. */
bool sash_scene_set_layer_sorted(SashScene *scene, int layer, bool by_y);

#ifdef __cplusplus
}
#endif

#endif
