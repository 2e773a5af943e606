/* The hero's memory of one level: terrain and items as they were last seen. Main thread only. */
#ifndef PLAYER_CHART_H
#define PLAYER_CHART_H

#include "catalog/ground.h"
#include "catalog/item.h"
#include "grid/grid.h"

/* All zeroes is the chart of a level not yet visited. */
typedef struct {
    uint8_t *tiles;   /* as from catalog_tile(); zero where unknown */
    Grid grid;        /* for finding routes; the unknown is closed, as are others' known traps */
    FloorItems items; /* in their guises, where they have them */
    Traps traps;
} Chart;

void chart_init(Chart *chart, int32_t width, int32_t height);
void chart_free(Chart *chart);
void chart_mark(Chart *chart, const Catalog *catalog, Point at, const TerrainKind *terrain);
/* Notes a trap, or with NULL that one is gone. */
void chart_mark_trap(Chart *chart, const Catalog *catalog, Point at, const Trap *trap);
/* NULL where unknown, or off the map. */
const TerrainKind *chart_terrain(const Chart *chart, const Catalog *catalog, Point at);
/* The first cell of that terrain, row by row. `found` is left as it was if none is known. */
bool chart_locate(const Chart *chart, const Catalog *catalog, const TerrainKind *terrain,
                  Point *found);
/* The topmost, or NULL. */
const FloorItem *chart_item(const Chart *chart, Point at);
void chart_archive(Archive *archive, const Catalog *catalog, Chart *chart);

#endif
