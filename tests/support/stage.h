/* An empty headless scene, and actors that write down what happens to them. */
#ifndef SASH_TESTS_SUPPORT_STAGE_H_INCLUDED
#define SASH_TESTS_SUPPORT_STAGE_H_INCLUDED

#include "check.h"

typedef struct Actor Actor;

/* Each hook may be NULL, and runs after the event is written down. */
struct Actor {
    SashObject base;
    char name;
    void (*on_update)(Actor *self);
    void (*on_late_update)(Actor *self);
    void (*on_contact)(Actor *self, const SashContact *contact);
    void (*on_destroy)(Actor *self);
    Actor *partner; /* for the hooks' use */
};

extern const SashObjectVtbl actor_vtbl;
extern const SashSceneVtbl empty_scene;

SashScene *stage_open(void); /* 64 x 64, with group 0 paired with itself */
void step(int ticks);

Actor *actor(char name, float x, float y); /* with a 10 x 10 box, in group 0 */
SashObject *thing(int group, float x,
                  float y); /* has no callbacks, and a collider without shapes */
SashObject *block(int group, float x, float y, float width, float height);
SashCollider *collider_of(void *object);
void put(void *object, float x, float y);

/* The diary: "A+B " for A's enter, "A=B " for a stay, "A-B " for an exit, "A! " for `destroy`. */
void note(const char *format, ...);
const char *diary(void); /* what was written since the last call */

/* Writes a file into the tests' scratch folder, and gives its path until the next call. */
const char *scratch_file(const char *name, const void *bytes, size_t size);
const char *scratch_text(const char *name, const char *text);

uint32_t pixel(int x, int y); /* of the canvas, as 0xRRGGBB */
int count_pixels(uint32_t color);

#endif
