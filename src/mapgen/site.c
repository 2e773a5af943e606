/* The tools that every pass digs and measures with. */
#include "mapgen/site.h"

bool is_workable(const Site *site, Point at)
{
    return rect_contains(site->interior, at) && !(*cell_flags(site, at) & (CELL_VAULT | CELL_KEPT));
}

bool is_terrain(const Site *site, Point at, const TerrainKind *terrain)
{
    return rect_contains(grid_bounds(&site->level->grid), at) &&
           level_terrain(site->level, at) == terrain;
}

void lay(Site *site, Point at, const TerrainKind *terrain)
{
    if (terrain && is_workable(site, at))
        level_set_terrain(site->level, at, terrain);
}

void lay_rect(Site *site, Rect area, const TerrainKind *terrain)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            lay(site, point(x, y), terrain);
}

void lay_oval(Site *site, Rect area, const TerrainKind *terrain)
{
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const int64_t across = (int64_t)(2 * x + 1 - area.width) * area.height;
            const int64_t down = (int64_t)(2 * y + 1 - area.height) * area.width;
            if (across * across + down * down <= (int64_t)rect_area(area) * rect_area(area))
                lay(site, point(area.x + x, area.y + y), terrain);
        }
    }
}

void open_up(Site *site, Point at)
{
    const Region *const region = site->region;
    if (is_workable(site, at) && !is_passable(site, at)) {
        const bool spans = region->bridge && terrain_is_open(level_terrain(site->level, at));
        lay(site, at, spans ? region->bridge : region->floor);
    }
}

static Dir straight_toward(Rng *rng, Point from, Point to)
{
    const int32_t across = abs_i32(to.x - from.x);
    const bool sideways = rng_below(rng, across + abs_i32(to.y - from.y)) < across;
    return dir_toward(from, sideways ? point(to.x, from.y) : point(from.x, to.y));
}

void tunnel(Site *site, Point from, Point to, int32_t stray)
{
    Rng *const rng = &site->rng;
    for (Point at = from; !point_equal(at, to);) {
        open_up(site, at);
        const bool strays = rng_percent(rng, stray);
        at = point_step(at, strays ? (Dir)rng_below(rng, DIR_STRAIGHT_COUNT)
                                   : straight_toward(rng, at, to));
    }
    open_up(site, to);
}

void make_nest(Site *site, Rect area, int32_t percent)
{
    for (int32_t i = 0; i < rect_area(area); i++)
        if (is_workable(site, rect_cell(area, i)) && rng_percent(&site->rng, percent))
            *cell_flags(site, rect_cell(area, i)) |= CELL_NEST;
}

bool overlaps_vault(const Site *site, Rect area)
{
    for (int32_t i = 0; i < site->blueprint->vault_count; i++)
        if (rect_area(rect_overlap(area, site->blueprint->vaults[i].area)) > 0)
            return true;
    return false;
}

int32_t count_neighbours(const Site *site, Point at, const TerrainKind *terrain)
{
    int32_t count = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        count += level_terrain(site->level, point_step(at, dir)) == terrain;
    return count;
}

static bool is_clear_way(const Site *site, Point at, Dir dir)
{
    const Point next = point_step(at, dir);
    return is_passable(site, next) && !(*cell_flags(site, next) & CELL_TRAP);
}

/* Ground that stays connected in the ring around a cell does not need the cell: count the arcs. */
bool can_be_blocked(const Site *site, Point at)
{
    static const Dir ring[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};
    int32_t arcs = 0;
    for (int32_t i = 0; i < DIR_COUNT; i += 2)
        arcs +=
            is_clear_way(site, at, ring[i]) && !(is_clear_way(site, at, ring[i + 1]) &&
                                                 is_clear_way(site, at, ring[(i + 2) % DIR_COUNT]));
    return arcs <= 1;
}

const Search *survey(Site *site, Point from)
{
    Search *const search = &site->level->search;
    search_begin(search, &site->level->grid, HERO_WAYS, from);
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    return search;
}
