/* The hero's memory of one level: terrain and items as they were last seen. Main thread only. */
#ifndef PLAYER_KNOWN_MAP_H
#define PLAYER_KNOWN_MAP_H

#include "catalog/ground.h"
#include "catalog/item.h"
#include "grid/grid.h"

/* All zeroes is the known map of a level not yet visited. */
typedef struct {
    uint8_t *tiles;   /* as from catalog_tile(); zero where unknown */
    Grid grid;        /* for finding routes; the unknown is closed, as are others' known traps */
    FloorItems items; /* in their appearances, where they have them */
    Traps traps;
} KnownMap;

void known_map_init(KnownMap *known_map, int32_t width, int32_t height);
void known_map_free(KnownMap *known_map);
void known_map_mark(KnownMap *known_map, const Catalog *catalog, Point at,
                    const TerrainKind *terrain);
/* Notes a trap, or with NULL that one is gone. */
void known_map_mark_trap(KnownMap *known_map, const Catalog *catalog, Point at, const Trap *trap);
/* NULL where unknown, or off the map. */
const TerrainKind *known_map_terrain(const KnownMap *known_map, const Catalog *catalog, Point at);
/* The first cell of that terrain, row by row. `found` is left as it was if none is known. */
bool known_map_locate(const KnownMap *known_map, const Catalog *catalog, const TerrainKind *terrain,
                      Point *found);
/* The topmost, or NULL. */
const FloorItem *known_map_item(const KnownMap *known_map, Point at);
void known_map_archive(Archive *archive, const Catalog *catalog, KnownMap *known_map);

#endif
