/* Contacts: who touches whom, listening for it, and how to part them.
 *
 * Each side of a contact gets one enter, a stay in every later tick, and exactly one exit, whatever
 * ends it. They arrive in the vtable's collision slots, and then in any listeners. */
#ifndef SASH_CONTACT_H_INCLUDED
#define SASH_CONTACT_H_INCLUDED

#include <sash/collider.h>
#include <sash/math.h>
#include <sash/object.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These count a contact from its enter to its exit. */
int sash_collider_contact_count(const SashCollider *collider);
bool sash_collider_touches(const SashCollider *collider, const SashObject *other);
/* Returns how many it touches, and writes the first `capacity` of them, by collider id. */
int sash_collider_contacts(const SashCollider *collider, SashObject **found, int capacity);

typedef void (*SashListener)(const SashContact *contact, void *user);
/* `phases` is a mask of SashPhase. Returns an id above 0, or -1. Listeners follow the vtable's
 * slot, in the order added; one added during an event hears from the next event on. */
int sash_collider_listen(SashCollider *collider, unsigned phases, SashListener listener,
                         void *user);
void sash_collider_unlisten(SashCollider *collider, int id); /* at once, also from a listener */

/* The mean, over the overlapping shape pairs, of the shortest world-space move that takes self's
 * shape out of the other's, from where both stand at the call. Zero if they are apart. For one
 * convex pair that is exact; for more it is an estimate, and the mover is the better tool. */
SashVec2 sash_contact_push(const SashContact *contact);

typedef struct {
    SashVec2 normal; /* of length 1, from the other towards self */
    float depth;     /* how far along it self's shape must go to get out */
    SashVec2 point;  /* world space, on the other shape's edge */
    int self_shape, other_shape;
    float fraction; /* of a swept path, at the impact; otherwise 1 */
} SashManifold;

/* One for each overlapping shape pair, from where both stand at the call. A swept enter has just
 * one, of depth 0: the impact. Returns how many there are, and writes the first `capacity`. */
int sash_contact_manifolds(const SashContact *contact, SashManifold *found, int capacity);

#ifdef __cplusplus
}
#endif

#endif
