/* The digging and measuring functions that every pass of level generation uses. */
#include "mapgen/builder.h"

bool builder_can_change(const Builder *builder, Point at)
{
    return rect_contains(builder->interior, at) &&
           !(*cell_flags(builder, at) & (CELL_VAULT | CELL_KEPT));
}

bool builder_is_terrain(const Builder *builder, Point at, const TerrainKind *terrain)
{
    return rect_contains(grid_bounds(&builder->level->grid), at) &&
           level_terrain(builder->level, at) == terrain;
}

void builder_lay(Builder *builder, Point at, const TerrainKind *terrain)
{
    if (terrain && builder_can_change(builder, at))
        level_set_terrain(builder->level, at, terrain);
}

void builder_lay_rect(Builder *builder, Rect area, const TerrainKind *terrain)
{
    FOR_EACH_CELL (at, area)
        builder_lay(builder, at, terrain);
}

bool builder_is_in_oval(Rect area, Point at)
{
    const int64_t across = (int64_t)(2 * (at.x - area.x) + 1 - area.width) * area.height;
    const int64_t down = (int64_t)(2 * (at.y - area.y) + 1 - area.height) * area.width;
    return across * across + down * down <= (int64_t)rect_area(area) * rect_area(area);
}

void builder_lay_oval(Builder *builder, Rect area, const TerrainKind *terrain)
{
    FOR_EACH_CELL (at, area)
        if (builder_is_in_oval(area, at))
            builder_lay(builder, at, terrain);
}

void builder_open(Builder *builder, Point at)
{
    const Region *const region = builder->region;
    if (builder_can_change(builder, at) && !is_passable(builder, at)) {
        const bool spans = region->bridge && terrain_is_open(level_terrain(builder->level, at));
        builder_lay(builder, at, spans ? region->bridge : region->floor);
    }
}

static Dir straight_toward(Rng *rng, Point from, Point to)
{
    const int32_t across = abs_i32(to.x - from.x);
    const bool sideways = rng_below(rng, across + abs_i32(to.y - from.y)) < across;
    return dir_toward(from, sideways ? point(to.x, from.y) : point(from.x, to.y));
}

void builder_tunnel(Builder *builder, Point from, Point to, int32_t stray)
{
    Rng *const rng = &builder->rng;
    for (Point at = from; !point_equal(at, to);) {
        builder_open(builder, at);
        const bool strays = rng_percent(rng, stray);
        at = point_step(at, strays ? (Dir)rng_below(rng, DIR_STRAIGHT_COUNT)
                                   : straight_toward(rng, at, to));
    }
    builder_open(builder, to);
}

void builder_make_nest(Builder *builder, Rect area, int32_t percent)
{
    FOR_EACH_CELL (at, area)
        if (builder_can_change(builder, at) && rng_percent(&builder->rng, percent))
            *cell_flags(builder, at) |= CELL_NEST;
}

bool builder_overlaps_vault(const Builder *builder, Rect area)
{
    for (int32_t i = 0; i < builder->blueprint->vault_count; i++)
        if (rect_area(rect_overlap(area, builder->blueprint->vaults[i].area)) > 0)
            return true;
    return false;
}

Rect builder_beside(Rect area, Rect obstacle)
{
    const int32_t far = GRID_SIDE_MAX;
    const Rect sides[] = {{0, 0, obstacle.x, far},
                          {0, 0, far, obstacle.y},
                          {obstacle.x + obstacle.width, 0, far, far},
                          {0, obstacle.y + obstacle.height, far, far}};
    Rect best = {area.x, area.y, 0, 0};
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        if (rect_area(rect_overlap(area, sides[i])) > rect_area(best))
            best = rect_overlap(area, sides[i]);
    return best;
}

Rect builder_clear_of_vaults(const Builder *builder, Rect area, int32_t margin)
{
    for (int32_t i = 0; i < builder->blueprint->vault_count; i++)
        area = builder_beside(area, rect_grown(builder->blueprint->vaults[i].area, margin));
    return area;
}

int32_t builder_count_neighbours(const Builder *builder, Point at, const TerrainKind *terrain)
{
    int32_t count = 0;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        count += level_terrain(builder->level, point_step(at, dir)) == terrain;
    return count;
}

static bool is_clear_way(const Builder *builder, Point at, Dir dir)
{
    const Point next = point_step(at, dir);
    return is_passable(builder, next) && !(*cell_flags(builder, next) & CELL_TRAP);
}

/* Counts the arcs of passable cells round `at`. With at most one, no path needs `at` itself. */
bool builder_can_block(const Builder *builder, Point at)
{
    static const Dir ring[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};
    int32_t arcs = 0;
    for (int32_t i = 0; i < DIR_COUNT; i += 2)
        arcs += is_clear_way(builder, at, ring[i]) &&
                !(is_clear_way(builder, at, ring[i + 1]) &&
                  is_clear_way(builder, at, ring[(i + 2) % DIR_COUNT]));
    return arcs <= 1;
}

const Search *builder_flood(Builder *builder, Point from)
{
    Search *const search = &builder->level->search;
    search_begin(search, &builder->level->grid, HERO_WAYS, from);
    search_run(search, NULL, SEARCH_UNBOUNDED, NULL);
    return search;
}
