/* Maps for tests. level.tmx has the layers ground, 더 위, things and walls, in that order. */
#ifndef SASH_SUPPORT_MAPS_H_INCLUDED
#define SASH_SUPPORT_MAPS_H_INCLUDED

#include "stage.h"

enum { GROUND, UPPER, THINGS, WALLS };
enum { STONE = 2, SLOPE, PLANK, COIN = 6 }; /* its tiles */

SashMap *open_level(void); /* on a new stage */
/* Loads a map of 16 x 16 tiles with these attributes and contents, and with tiles.tsx from tile 1.
 */
SashMap *load_xml(const char *attributes, const char *contents);
SashMap *load_json(const char *members);

#endif
