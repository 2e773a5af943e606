/* Passes that give a level its character: worn walls, pillars, and patches of other terrain. */
#include "mapgen/site.h"

enum { EROSION_ROUNDS = 3, PATCH_CELLS_MAX = 400, ROUNDED_PERCENT = 30 };

static int32_t neighbours_that_are(const Site *site, Point at, const TerrainKind *terrain,
                                   int32_t dirs)
{
    int32_t count = 0;
    for (int32_t dir = 0; dir < dirs; dir++)
        count += level_terrain(site->level, point_step(at, (Dir)dir)) == terrain;
    return count;
}

/* Plain floor that is neither beside a door nor a room's centre, where stairs may go. */
static bool is_spare_floor(const Site *site, Point at)
{
    for (int32_t i = 0; i < site->room_count; i++)
        if (point_equal(at, rect_centre(site->rooms[i])))
            return false;
    return level_terrain(site->level, at) == site->region->floor &&
           !neighbours_that_are(site, at, site->region->door, DIR_COUNT);
}

/* Ground that stays connected in the ring around a cell does not need the cell: count the arcs. */
static bool can_be_blocked(const Site *site, Point at)
{
    static const Dir ring[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};
    const Grid *const grid = &site->level->grid;
    int32_t arcs = 0;
    for (int32_t i = 0; i < DIR_COUNT; i += 2) {
        const bool side = grid_has(grid, point_step(at, ring[i]), HERO_WAYS);
        const bool joined = grid_has(grid, point_step(at, ring[i + 1]), HERO_WAYS) &&
                            grid_has(grid, point_step(at, ring[(i + 2) % DIR_COUNT]), HERO_WAYS);
        arcs += side && !joined;
    }
    return arcs <= 1;
}

static bool lay(Site *site, Point at, const TerrainKind *terrain)
{
    if (!is_spare_floor(site, at) || (!(terrain->passes & HERO_WAYS) && !can_be_blocked(site, at)))
        return false;
    level_set_terrain(site->level, at, terrain);
    return true;
}

static void erode(Site *site)
{
    const Region *const region = site->region;
    const Rect interior = grid_interior(&site->level->grid);
    for (int32_t i = 0; i < EROSION_ROUNDS * rect_area(interior) * region->erosion / 100; i++) {
        const Point at = rng_point(&site->rng, interior);
        const bool exposed = neighbours_that_are(site, at, region->floor, DIR_STRAIGHT_COUNT) > 0 &&
                             neighbours_that_are(site, at, region->floor, DIR_COUNT) >= 3;
        if (exposed && level_terrain(site->level, at) == region->wall &&
            !neighbours_that_are(site, at, region->door, DIR_COUNT))
            level_set_terrain(site->level, at, region->floor);
    }
}

static void shape_room(Site *site, Rect room)
{
    const bool large = room.width >= 7 && room.height >= 5;
    const bool pillared = large && rng_percent(&site->rng, site->region->pillars);
    const bool rounded = large && !pillared && rng_percent(&site->rng, ROUNDED_PERCENT);
    for (int32_t i = 0; i < rect_area(room); i++) {
        const Point at = rect_cell(room, i);
        const int32_t from_side = min_i32(at.x - room.x, room.x + room.width - 1 - at.x);
        const int32_t from_end = min_i32(at.y - room.y, room.y + room.height - 1 - at.y);
        if ((pillared && from_end == 1 && from_side % 2 == 1) ||
            (rounded && from_side + from_end < 2))
            lay(site, at, site->region->wall);
    }
}

static void grow_patch(Site *site, const Patch *patch)
{
    Rng *const rng = &site->rng;
    const int32_t size = min_i32(rng_roll(rng, patch->size), PATCH_CELLS_MAX);
    const Rect room = site->rooms[rng_below(rng, site->room_count)];
    Point cells[PATCH_CELLS_MAX] = {rng_point(rng, room)};
    int32_t count = lay(site, cells[0], patch->terrain);
    for (int32_t tries = 0; count > 0 && count < size && tries < 8 * size; tries++) {
        const Point from = cells[rng_below(rng, count)];
        const Point next = point_step(from, (Dir)rng_below(rng, DIR_STRAIGHT_COUNT));
        if (lay(site, next, patch->terrain))
            cells[count++] = next;
    }
    for (int32_t i = 0; i < count && patch->fringe; i++)
        for (Dir dir = DIR_N; dir < DIR_NE; dir++)
            lay(site, point_step(cells[i], dir), patch->fringe);
}

void decorate(Site *site)
{
    erode(site);
    for (int32_t i = 0; i < site->room_count; i++)
        shape_room(site, site->rooms[i]);
    for (int32_t i = 0; i < site->region->patches.count; i++) {
        const Patch *const patch = &site->region->patches.at[i];
        for (int32_t left = rng_roll(&site->rng, patch->count); left > 0; left--)
            grow_patch(site, patch);
    }
}
