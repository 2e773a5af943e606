/* The hero's memory of one level: terrain and items as they were last seen. Main thread only. */
#ifndef PLAYER_KNOWN_MAP_H
#define PLAYER_KNOWN_MAP_H

#include "catalog/ground.h"
#include "catalog/item.h"
#include "grid/grid.h"

enum { STAINS_MAX = 256, PATROL_CELLS_MAX = 1024 };

/* Blood or soot that the hero saw fall. No rule reads it. */
typedef struct {
    const Color *color;
    Point at;
} Stain;

/* All zeroes is the known map of a level not yet visited. */
typedef struct {
    uint8_t *tiles;   /* as from catalog_tile(); zero where unknown */
    Grid grid;        /* for finding routes; the unknown is closed, as are others' known traps */
    FloorItems items; /* in their appearances, where they have them */
    Traps traps;
    VEC_OF(Stain) stains;  /* oldest first, and one to a cell */
    VEC_OF(Point) patrols; /* where a chart showed foes to stand or patrol */
    bool mapped;           /* the level has been revealed, so what is still unknown is solid rock */
} KnownMap;

void known_map_init(KnownMap *known_map, int32_t width, int32_t height);
void known_map_free(KnownMap *known_map);
void known_map_mark(KnownMap *known_map, const Catalog *catalog, Point at,
                    const TerrainKind *terrain);
/* Notes a trap, or with NULL that one is gone. */
void known_map_mark_trap(KnownMap *known_map, const Catalog *catalog, Point at, const Trap *trap);
/* Does nothing if the colour is NULL. Past STAINS_MAX, the oldest stain goes. */
void known_map_stain(KnownMap *known_map, Stain stain);
/* Does nothing past PATROL_CELLS_MAX. */
void known_map_mark_patrol(KnownMap *known_map, Point at);
bool known_map_is_patrolled(const KnownMap *known_map, Point at);
/* NULL where unknown, or off the map. */
static inline const TerrainKind *known_map_terrain(const KnownMap *known_map,
                                                   const Catalog *catalog, Point at)
{
    if (!rect_contains(grid_bounds(&known_map->grid), at))
        return NULL;
    return catalog_terrain(catalog, known_map->tiles[grid_index(&known_map->grid, at)]);
}

/* The first cell of that terrain, row by row. `found` is left as it was if none is known. */
bool known_map_locate(const KnownMap *known_map, const Catalog *catalog, const TerrainKind *terrain,
                      Point *found);
/* The topmost, or NULL. */
const FloorItem *known_map_item(const KnownMap *known_map, Point at);
void known_map_archive_stains(Archive *archive, const Catalog *catalog, KnownMap *known_map);
void known_map_archive_patrols(Archive *archive, KnownMap *known_map);
void known_map_archive(Archive *archive, const Catalog *catalog, KnownMap *known_map);

#endif
