/* Forks: depths that either of two regions can fill. The main way is the region that
 * catalog_region() gives, and the other names it in `fork_of`. These functions are pure. */
#ifndef CATALOG_FORK_H
#define CATALOG_FORK_H

#include "catalog/catalog.h"

enum { FORK_WAYS = 2 };

typedef struct {
    const Region *ways[FORK_WAYS]; /* the main way, then the other; both NULL if there is no fork */
} Fork;

static inline const Region *fork_main_way(const Region *region)
{
    return region->fork_of ? region->fork_of : region;
}

/* The two regions that could fill a depth. */
Fork fork_at(const Catalog *catalog, int32_t depth);
/* The two regions that a depth's stairs choose between. */
Fork fork_below(const Catalog *catalog, int32_t depth);
/* The stairs that lead to a region from its fork. */
const TerrainKind *fork_stairs(const Catalog *catalog, const Region *way);
/* The way that this terrain leads to from a depth; NULL unless it is one of a fork's stairs. */
const Region *fork_way_down(const Catalog *catalog, int32_t depth, const TerrainKind *stairs);

/* Whether a habitat lists the region. */
bool fork_is_native(const Habitat *habitat, const Region *region);
/* Whether something of this habitat may be in the region at all. */
static inline bool fork_admits(const Region *region, const Habitat *habitat)
{
    return habitat->regions.count == 0 || fork_is_native(habitat, region);
}

#endif
