#include "bot/safe_path.h"

#include "bot/valuation.h"

#include <stdlib.h>

enum {
    BARRED = -1,
    COST_UNKNOWN = 3,
    COST_HARMFUL = 14, /* ground that can be walked on, but does something bad */
    COST_RISKY = 60,
    TOLL_BYSTANDER = 4,
    TOLL_FOE = 12,
    TOLL_BESIDE_FOE = 3,
    TOLL_NEAR_GUARD = 2, /* for each step nearer than BERTH_STEPS */
    BERTH_STEPS = 6,
    TOLL_CLOUD = 24,
    LOOKAHEAD_STEPS = 8,
};

void safe_path_free(SafePath *path)
{
    free(path->cells);
    free(path->queue.at);
    free(path->steps.at);
    *path = (SafePath){0};
}

static int32_t terrain_cost(const View *view, const TerrainKind *terrain, bool risky)
{
    if (terrain->key && terrain->opens_to)
        return pack_find(&view->hero.pack, terrain->key) == NO_SLOT ? BARRED
                                                                    : 2 * SAFE_PATH_STEP_COST;
    if (!terrain_is_open(terrain))
        return terrain->passes & PASSES_DOORS ? 2 * SAFE_PATH_STEP_COST : BARRED;
    if (!(terrain->passes & PASSES_WALK))
        return risky && (terrain->passes & PASSES_SWIM) ? COST_RISKY : BARRED;
    if (valuation_is_harmful(terrain->on_enter) || valuation_is_harmful(terrain->each_turn))
        return COST_HARMFUL;
    return max_i32(SAFE_PATH_STEP_COST, SAFE_PATH_STEP_COST * terrain->pace / 100);
}

/* The known map closes the cell of a known trap. */
static bool is_trapped(const View *view, const TerrainKind *terrain, Point at)
{
    return (terrain->passes & PASSES_WALK) && !grid_has(&view->known_map->grid, at, WAY_WALK);
}

static bool cuts_corner(const KnownMap *known_map, Point from, Point to)
{
    const int32_t a = grid_index(&known_map->grid, point(from.x, to.y));
    const int32_t b = grid_index(&known_map->grid, point(to.x, from.y));
    return from.x != to.x && from.y != to.y &&
           ((known_map->tiles[a] && !(known_map->grid.cells[a] & GRID_OPEN)) ||
            (known_map->tiles[b] && !(known_map->grid.cells[b] & GRID_OPEN)));
}

/* One search. */
typedef struct {
    SafePath *path;
    const View *view;
    SafePathQuery query;
    int16_t tile_costs[TERRAIN_KINDS_MAX + 1]; /* 0 until asked for */
} PathSearch;

static SafePathCell *cell_at(const PathSearch *search, Point at)
{
    SafePathCell *const cell = &search->path->cells[grid_index(&search->view->known_map->grid, at)];
    if (cell->search != search->path->search)
        *cell = (SafePathCell){search->path->search, INT32_MAX};
    return cell;
}

static int32_t entry_cost(PathSearch *search, Point at)
{
    const View *const view = search->view;
    const uint8_t tile = view->known_map->tiles[grid_index(&view->known_map->grid, at)];
    if (!tile)
        return search->query.through_unknown ? COST_UNKNOWN : BARRED;
    const TerrainKind *const terrain = catalog_terrain(view->catalog, tile);
    if (!search->tile_costs[tile])
        search->tile_costs[tile] = (int16_t)terrain_cost(view, terrain, search->query.risky);
    if (is_trapped(view, terrain, at))
        return search->query.risky ? COST_RISKY : BARRED;
    return search->tile_costs[tile];
}

static void add_toll(const PathSearch *search, Point at, int32_t toll)
{
    SafePathCell *const cell = cell_at(search, at);
    cell->toll = (int16_t)(cell->toll + toll);
}

static void add_guard_tolls(const PathSearch *search, const Guard *guard)
{
    const Rect near = grid_around(&search->view->known_map->grid, guard->at, BERTH_STEPS);
    FOR_EACH_CELL (at, near)
        add_toll(search, at, TOLL_NEAR_GUARD * (BERTH_STEPS + 1 - point_steps(at, guard->at)));
}

static void add_tolls(const PathSearch *search)
{
    const View *const view = search->view;
    for (int32_t i = 0; search->query.guards && i < search->query.guards->count; i++)
        add_guard_tolls(search, &search->query.guards->at[i]);
    for (int32_t i = 0; i < view->cloud_count; i++)
        add_toll(search, view->clouds[i].at, view->clouds[i].kind->harmful ? TOLL_CLOUD : 0);
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool foe = monster->attitude == ATTITUDE_FOE;
        add_toll(search, monster->at, foe ? TOLL_FOE : TOLL_BYSTANDER);
        for (Dir dir = DIR_N;
             dir < DIR_NONE && foe && search->query.avoids_foes && !monster->swayed_turns; dir++)
            add_toll(search, point_step(monster->at, dir), TOLL_BESIDE_FOE);
    }
}

static void enqueue(SafePath *path, uint64_t entry)
{
    VEC_PUSH(&path->queue, entry);
    uint64_t *const heap = path->queue.at;
    int32_t i = path->queue.count - 1;
    for (; i > 0 && heap[(i - 1) / 2] > entry; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = entry;
}

static uint64_t dequeue(SafePath *path)
{
    uint64_t *const heap = path->queue.at;
    const int32_t count = --path->queue.count;
    const uint64_t first = heap[0];
    int32_t i = 0;
    for (int32_t child = 1; child < count; child = 2 * i + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= heap[count])
            break;
        heap[i] = heap[child];
        i = child;
    }
    heap[i] = heap[count];
    return first;
}

/* The A* estimate. Through unknown ground it overestimates, to keep the search narrow. */
static int32_t cost_to_go(const SafePathQuery *query, Point at)
{
    if (query->is_goal)
        return 0;
    if (!query->through_unknown)
        return SAFE_PATH_STEP_COST * point_steps(at, query->to);
    return COST_UNKNOWN * point_steps(at, query->to) +
           min_i32(abs_i32(at.x - query->to.x), abs_i32(at.y - query->to.y));
}

static void spread(PathSearch *search, Point from, int32_t cost_so_far)
{
    const KnownMap *const known_map = search->view->known_map;
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Point to = point_step(from, dir);
        const int32_t entry = entry_cost(search, to);
        if (entry == BARRED || !rect_contains(grid_interior(&known_map->grid), to))
            continue;
        SafePathCell *const cell = cell_at(search, to);
        const int32_t cost = cost_so_far + entry + cell->toll;
        if (cost >= cell->cost || cell->settled || cuts_corner(known_map, from, to) ||
            (search->query.cost_max && cost > search->query.cost_max))
            continue;
        cell->cost = cost;
        cell->came_by = (uint8_t)dir;
        enqueue(search->path, (uint64_t)(cost + cost_to_go(&search->query, to)) << 32 |
                                  (uint64_t)grid_index(&known_map->grid, to));
    }
}

static void lay_steps(const PathSearch *search, Point at)
{
    SafePath *const path = search->path;
    path->risky = search->query.risky;
    path->steps.count = 0;
    VEC_PUSH(&path->steps, at);
    while (!point_equal(at, search->view->hero.at)) {
        const Point offset = point_step(point(0, 0), (Dir)cell_at(search, at)->came_by);
        at = point(at.x - offset.x, at.y - offset.y);
        VEC_PUSH(&path->steps, at);
    }
}

bool safe_path_find(SafePath *path, const View *view, SafePathQuery query)
{
    const Grid *const grid = &view->known_map->grid;
    PathSearch search = {path, view, query};
    if (path->capacity < grid_area(grid)) {
        free(path->cells);
        path->capacity = grid_area(grid);
        path->cells = MEM_NEW(SafePathCell, path->capacity);
    }
    path->search++;
    path->queue.count = 0;
    add_tolls(&search);
    cell_at(&search, view->hero.at)->cost = 0;
    enqueue(path, (uint64_t)grid_index(grid, view->hero.at));
    while (path->queue.count > 0) {
        const Point at = grid_point(grid, (int32_t)(dequeue(path) & UINT32_MAX));
        SafePathCell *const cell = cell_at(&search, at);
        if (cell->settled)
            continue;
        cell->settled = true;
        if (query.is_goal ? query.is_goal(view, at, query.context) : point_equal(at, query.to)) {
            lay_steps(&search, at);
            return true;
        }
        spread(&search, at, cell->cost);
    }
    return false;
}

Point safe_path_goal(const SafePath *path)
{
    return path->steps.at[0];
}

static bool is_barred(const View *view, Point from, Point to, bool risky)
{
    const TerrainKind *const terrain = view_terrain(view, to);
    return cuts_corner(view->known_map, from, to) ||
           (terrain && (terrain_cost(view, terrain, risky) == BARRED ||
                        (!risky && is_trapped(view, terrain, to))));
}

Dir safe_path_next(SafePath *path, const View *view)
{
    const Point *const steps = path->steps.at;
    if (path->steps.count > 1 && point_equal(steps[path->steps.count - 2], view->hero.at))
        path->steps.count--;
    const int32_t here = path->steps.count - 1;
    if (here < 1 || !point_equal(steps[here], view->hero.at))
        return DIR_NONE;
    for (int32_t i = here; i > max_i32(0, here - LOOKAHEAD_STEPS); i--)
        if (is_barred(view, steps[i], steps[i - 1], path->risky))
            return DIR_NONE;
    return dir_toward(steps[here], steps[here - 1]);
}

bool safe_path_is_clear(const View *view, Dir dir)
{
    const Point to = point_step(view->hero.at, dir);
    return grid_has(&view->known_map->grid, to, WAY_WALK) && view_in_reach(view, to) &&
           !view_monster_at(view, to) && peril_at(view, to).level == PERIL_NONE &&
           !valuation_is_harmful(view_terrain(view, to)->on_enter);
}
