/* The contact set: which bodies overlap now, and which were in contact one tick ago.
 *
 * Both are sorted by (lower id, higher id), so one merge yields the exits, enters and stays in the
 * order that the manual promises, and a pair that has parted costs nothing. The merged list stays
 * in place for the whole tick; sending an event only changes a flag in it. */
#ifndef SASH_COLLISION_CONTACTS_H_INCLUDED
#define SASH_COLLISION_CONTACTS_H_INCLUDED

#include "base/sort.h"
#include "collision/broad.h"
#include "collision/narrow.h"

typedef struct {
    Body *low, *high; /* by id. Either may have been freed, if no flag is set */
    int impact;       /* its index in `impacts`, or -1 */
    bool entered;     /* has had its enter, and not yet its exit */
    bool due;         /* is to get an enter or a stay in this tick */
} Contact;

typedef ARRAY(Contact) ContactList;

typedef struct {
    int after_low, after_high; /* the next contact of each side, or -1 */
} ContactLink;

/* A zeroed one is empty. */
typedef struct {
    ContactList list;
    IntList exits;        /* indices in the list */
    IntList swept_enters; /* the same, by how far along the path they happened */
    ARRAY(Impact) impacts;

    /* Each body's contacts as a linked list from its `first_contact`, made when first asked for. */
    bool linked;
    ARRAY(ContactLink) links;

    bool (*related)(const Body *a, const Body *b); /* asked only if both have kin */
    Broad broad;
    Narrow narrow;
    Sorter sorter;
    ContactList found, merged;
} Contacts;

/* Finds what is due in this tick, and ends the space's step. */
void sash_contacts_update(Contacts *contacts, Space *space);
void sash_contacts_free(Contacts *contacts);

/* A body's contacts that have been entered, by the other's id, as indices; -1 after the last. */
int sash_contacts_first(Contacts *contacts, const Body *body);
int sash_contacts_next(const Contacts *contacts, const Body *body, int index);

#endif
