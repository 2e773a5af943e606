/* Makes levels. A level depends only on the seed, the depth and the catalog; the world gives it
 * nothing else but ids. Main thread only. */
#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

#include "world/world.h"

/* All the ground that the hero could walk on is connected. The caller owns the level. */
Level *mapgen_level(World *world, int32_t depth);

#endif
