/* A stage whose saves go to a folder of its own. */
#ifndef SASH_SUPPORT_SAVES_H_INCLUDED
#define SASH_SUPPORT_SAVES_H_INCLUDED

#include "stage.h"

const char *open_with_saves(const char *name); /* empties that folder, and gives its path */
bool commit_coins(const char *slot, int coins);
int stored_coins(const char *slot); /* -1 if it has none, and -2 if it cannot be opened */

#endif
