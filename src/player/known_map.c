#include "player/known_map.h"

#include "grid/archive.h"

#include <stdlib.h>
#include <string.h>

void known_map_init(KnownMap *known_map, int32_t width, int32_t height)
{
    known_map_free(known_map);
    KnownMap fresh = {.tiles = MEM_NEW(uint8_t, width * height),
                      .grid = {width, height, MEM_NEW(uint8_t, width * height)}};
    VEC_RESERVE(&fresh.stains, STAINS_MAX); /* so that a wound allocates nothing */
    *known_map = fresh;
}

void known_map_free(KnownMap *known_map)
{
    free(known_map->tiles);
    free(known_map->grid.cells);
    free(known_map->items.at);
    free(known_map->traps.at);
    free(known_map->stains.at);
    free(known_map->patrols.at);
    *known_map = (KnownMap){0};
}

void known_map_mark(KnownMap *known_map, const Catalog *catalog, Point at,
                    const TerrainKind *terrain)
{
    const Trap *const trap = ground_find_trap(&known_map->traps, at);
    known_map->tiles[grid_index(&known_map->grid, at)] = catalog_tile(catalog, terrain);
    known_map->grid.cells[grid_index(&known_map->grid, at)] =
        terrain_flags(terrain) & (uint8_t)(trap && !trap->of_hero ? ~WAY_WALK : ~0);
}

void known_map_mark_trap(KnownMap *known_map, const Catalog *catalog, Point at, const Trap *trap)
{
    const Trap *const old = ground_find_trap(&known_map->traps, at);
    if (old)
        VEC_REMOVE(&known_map->traps, (int32_t)(old - known_map->traps.at));
    if (trap && known_map->traps.count < TRAPS_MAX)
        VEC_PUSH(&known_map->traps, *trap);
    known_map_mark(known_map, catalog, at, known_map_terrain(known_map, catalog, at));
}

void known_map_stain(KnownMap *known_map, Stain stain)
{
    if (!stain.color)
        return;
    for (int32_t i = 0; i < known_map->stains.count; i++) {
        if (point_equal(known_map->stains.at[i].at, stain.at)) {
            known_map->stains.at[i] = stain;
            return;
        }
    }
    if (known_map->stains.count == STAINS_MAX)
        VEC_REMOVE(&known_map->stains, 0);
    VEC_PUSH(&known_map->stains, stain);
}

void known_map_mark_patrol(KnownMap *known_map, Point at)
{
    if (known_map->patrols.count < PATROL_CELLS_MAX && !known_map_is_patrolled(known_map, at))
        VEC_PUSH(&known_map->patrols, at);
}

bool known_map_is_patrolled(const KnownMap *known_map, Point at)
{
    for (int32_t i = 0; i < known_map->patrols.count; i++)
        if (point_equal(known_map->patrols.at[i], at))
            return true;
    return false;
}

bool known_map_locate(const KnownMap *known_map, const Catalog *catalog, const TerrainKind *terrain,
                      Point *found)
{
    const uint8_t *const tile = memchr(known_map->tiles, catalog_tile(catalog, terrain),
                                       (size_t)grid_area(&known_map->grid));
    if (tile)
        *found = grid_point(&known_map->grid, (int32_t)(tile - known_map->tiles));
    return tile != NULL;
}

const FloorItem *known_map_item(const KnownMap *known_map, Point at)
{
    for (int32_t i = known_map->items.count - 1; i >= 0; i--)
        if (point_equal(known_map->items.at[i].at, at))
            return &known_map->items.at[i];
    return NULL;
}

void known_map_archive_stains(Archive *archive, const Catalog *catalog, KnownMap *known_map)
{
    const int32_t count = archive_count(archive, known_map->stains.count, STAINS_MAX);
    if (archive_loading(archive))
        known_map->stains.count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(&known_map->stains, (Stain){0});
        CATALOG_ARCHIVE(archive, catalog->colors, known_map->stains.at[i].color, false);
        archive_point(archive, &known_map->stains.at[i].at, grid_interior(&known_map->grid));
    }
}

void known_map_archive_patrols(Archive *archive, KnownMap *known_map)
{
    const int32_t count = archive_count(archive, known_map->patrols.count, PATROL_CELLS_MAX);
    if (archive_loading(archive))
        known_map->patrols.count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (archive_loading(archive))
            VEC_PUSH(&known_map->patrols, (Point){0});
        archive_point(archive, &known_map->patrols.at[i], grid_interior(&known_map->grid));
    }
}

void known_map_archive(Archive *archive, const Catalog *catalog, KnownMap *known_map)
{
    const int32_t version = archive_version(archive, "chart", 2);
    Grid size = known_map->grid;
    grid_archive_size(archive, &size);
    if (archive_loading(archive))
        known_map_init(known_map, size.width, size.height);
    item_archive_floor(archive, catalog, &known_map->items, grid_interior(&size));
    catalog_archive_tiles(archive, catalog, known_map->tiles, grid_area(&size), true);
    for (int32_t i = 0; i < grid_area(&size) && archive_loading(archive); i++)
        known_map->grid.cells[i] = terrain_flags(catalog_terrain(catalog, known_map->tiles[i]));
    ground_archive_traps(archive, catalog, &known_map->traps, grid_interior(&size));
    for (int32_t i = 0; i < known_map->traps.count && archive_loading(archive); i++)
        known_map_mark(known_map, catalog, known_map->traps.at[i].at,
                       known_map_terrain(known_map, catalog, known_map->traps.at[i].at));
    grid_require_border(archive, &known_map->grid);
    if (version >= 2 && archive->mode != ARCHIVE_HASH) /* they may change, and the game not */
        known_map_archive_stains(archive, catalog, known_map);
    if (version >= 2) {
        known_map_archive_patrols(archive, known_map);
        archive_bool(archive, &known_map->mapped);
    }
}
