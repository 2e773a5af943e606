#include "player/chart.h"

#include "grid/archive.h"

#include <stdlib.h>
#include <string.h>

void chart_init(Chart *chart, int32_t width, int32_t height)
{
    chart_free(chart);
    chart->tiles = MEM_NEW(uint8_t, width * height);
    chart->grid = (Grid){width, height, MEM_NEW(uint8_t, width * height)};
}

void chart_free(Chart *chart)
{
    free(chart->tiles);
    free(chart->grid.cells);
    free(chart->items.at);
    free(chart->traps.at);
    *chart = (Chart){0};
}

void chart_mark(Chart *chart, const Catalog *catalog, Point at, const TerrainKind *terrain)
{
    const Trap *const trap = traps_find(&chart->traps, at);
    chart->tiles[grid_index(&chart->grid, at)] = catalog_tile(catalog, terrain);
    chart->grid.cells[grid_index(&chart->grid, at)] =
        terrain_flags(terrain) & (uint8_t)(trap && !trap->of_hero ? ~WAY_WALK : ~0);
}

void chart_mark_trap(Chart *chart, const Catalog *catalog, Point at, const Trap *trap)
{
    const Trap *const old = traps_find(&chart->traps, at);
    if (old)
        VEC_REMOVE(&chart->traps, (int32_t)(old - chart->traps.at));
    if (trap && chart->traps.count < TRAPS_MAX)
        VEC_PUSH(&chart->traps, *trap);
    chart_mark(chart, catalog, at, chart_terrain(chart, catalog, at));
}

const TerrainKind *chart_terrain(const Chart *chart, const Catalog *catalog, Point at)
{
    if (!rect_contains(grid_bounds(&chart->grid), at))
        return NULL;
    return catalog_terrain(catalog, chart->tiles[grid_index(&chart->grid, at)]);
}

bool chart_locate(const Chart *chart, const Catalog *catalog, const TerrainKind *terrain,
                  Point *found)
{
    const uint8_t *const tile =
        memchr(chart->tiles, catalog_tile(catalog, terrain), (size_t)grid_area(&chart->grid));
    if (tile)
        *found = grid_point(&chart->grid, (int32_t)(tile - chart->tiles));
    return tile != NULL;
}

const FloorItem *chart_item(const Chart *chart, Point at)
{
    for (int32_t i = chart->items.count - 1; i >= 0; i--)
        if (point_equal(chart->items.at[i].at, at))
            return &chart->items.at[i];
    return NULL;
}

void chart_archive(Archive *archive, const Catalog *catalog, Chart *chart)
{
    archive_version(archive, "chart", 1);
    Grid size = chart->grid;
    grid_archive_size(archive, &size);
    if (archive_loading(archive))
        chart_init(chart, size.width, size.height);
    floor_items_archive(archive, catalog, &chart->items, grid_interior(&size));
    catalog_archive_tiles(archive, catalog, chart->tiles, grid_area(&size), true);
    for (int32_t i = 0; i < grid_area(&size) && archive_loading(archive); i++)
        chart->grid.cells[i] = terrain_flags(catalog_terrain(catalog, chart->tiles[i]));
    traps_archive(archive, catalog, &chart->traps, grid_interior(&size));
    for (int32_t i = 0; i < chart->traps.count && archive_loading(archive); i++)
        chart_mark(chart, catalog, chart->traps.at[i].at,
                   chart_terrain(chart, catalog, chart->traps.at[i].at));
    grid_require_border(archive, &chart->grid);
}
