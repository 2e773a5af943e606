#include "player/route.h"

#include <stdlib.h>

void route_free(Router *router)
{
    free(router->search.steps);
    free(router->grid.cells);
    free(router->shunned);
    *router = (Router){0};
}

static void begin_at_hero(Router *router, const View *view, const Grid *grid, Ways ways)
{
    if (router->search.capacity < grid_area(grid)) {
        free(router->search.steps);
        router->search =
            search_over(MEM_NEW(uint32_t, search_words(grid_area(grid))), grid_area(grid));
    }
    search_begin(&router->search, grid, ways, view->hero.at);
}

bool route_can_come(Router *router, const View *view, const SeenMonster *monster)
{
    begin_at_hero(router, view, &view->known_map->grid, monster->kind->moves);
    return view_in_reach(view, monster->at) ||
           search_run(&router->search, &monster->at, SEARCH_UNBOUNDED, NULL) == SEARCH_FOUND;
}

void route_survey(Router *router, const View *view)
{
    begin_at_hero(router, view, &view->known_map->grid, WAY_WALK | WAY_DOORS);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
}

static void remember_dangers(Router *router, const View *view)
{
    const Grid *const known = &view->known_map->grid;
    if (router->depth != view->depth || router->grid.width != known->width ||
        router->grid.height != known->height) {
        free(router->grid.cells);
        free(router->shunned);
        router->grid = (Grid){known->width, known->height, MEM_NEW(uint8_t, grid_area(known))};
        router->shunned = MEM_NEW(int32_t, grid_area(known));
        router->depth = view->depth;
    }
    const Rect near = rect_overlap(rect_around(view->hero.at, HERO_SIGHT_MAX), grid_bounds(known));
    for (int32_t i = 0; i < rect_area(near); i++)
        if (fov_has_line(&view->fov, rect_cell(near, i)))
            router->shunned[grid_index(known, rect_cell(near, i))] = 0;
    for (const Cloud *it = view->clouds; it < view->clouds + view->cloud_count; it++)
        if (view_peril(view, it->at).level != PERIL_NONE)
            router->shunned[grid_index(known, it->at)] = view_turn(view) + it->turns + 1;
}

static uint8_t ways_over(const View *view, const TerrainKind *terrain, Caution caution)
{
    if (terrain && terrain->key && terrain->opens_to)
        return caution == CAUTION_LEAST && pack_find(&view->hero.pack, terrain->key) != NO_SLOT
                   ? WAY_DOORS
                   : 0;
    if (terrain && terrain->on_enter.count > 0 &&
        caution <= (*terrain->says ? CAUTION_USUAL : CAUTION_MOST))
        return 0;
    return terrain && terrain->shunned && caution == CAUTION_MOST ? 0 : terrain_flags(terrain);
}

static void survey(Router *router, const View *view, Caution caution, bool skirts_guarded)
{
    const KnownMap *const known_map = view->known_map;
    const int32_t turn = caution == CAUTION_LEAST ? INT32_MAX : view_turn(view);
    uint8_t ways[TERRAIN_KINDS_MAX + 1];
    remember_dangers(router, view);
    for (int32_t tile = 0; tile <= view->catalog->terrain.count; tile++) {
        const TerrainKind *const terrain = catalog_terrain(view->catalog, (uint8_t)tile);
        const bool skirted = skirts_guarded && terrain && terrain->guarded;
        ways[tile] = skirted ? 0 : ways_over(view, terrain, caution);
    }
    for (int32_t i = 0; i < grid_area(&known_map->grid); i++)
        router->grid.cells[i] = router->shunned[i] > turn ? 0 : ways[known_map->tiles[i]];
    for (int32_t i = 0; i < known_map->traps.count && caution != CAUTION_LEAST; i++)
        if (view_peril(view, known_map->traps.at[i].at).level != PERIL_NONE)
            router->grid.cells[grid_index(&known_map->grid, known_map->traps.at[i].at)] = 0;
    begin_at_hero(router, view, &router->grid, WAY_WALK | WAY_DOORS);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
}

void route_survey_with(Router *router, const View *view, Caution caution)
{
    survey(router, view, caution, false);
}

/* The hero is on guarded ground, or on a cell such as a doorway that leads only to it. */
static bool is_inside_guarded(const View *view)
{
    bool way_out = false;
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const Point next = point_step(view->hero.at, dir);
        way_out |= grid_has(&view->known_map->grid, next, WAY_WALK | WAY_DOORS) &&
                   !view_terrain(view, next)->guarded;
    }
    return view_terrain(view, view->hero.at)->guarded || !way_out;
}

void route_survey_unguarded(Router *router, const View *view, Caution caution)
{
    survey(router, view, caution, !is_inside_guarded(view));
}

Dir route_toward(Router *router, const View *view, Point to)
{
    Dir dir = DIR_NONE;
    for (Caution caution = CAUTION_MOST; caution < CAUTION_COUNT && dir == DIR_NONE; caution++) {
        route_survey_with(router, view, caution);
        dir = route_step(router, to);
    }
    return dir;
}

Dir route_escape(Router *router, const View *view)
{
    if (!view_cloud(view, view->hero.at) || view_peril(view, view->hero.at).level == PERIL_NONE)
        return DIR_NONE;
    route_survey_with(router, view, CAUTION_LEAST);
    for (int32_t i = 1; i < router->search.reached; i++) {
        const Point at = search_cell(&router->search, i);
        if (view_peril(view, at).level == PERIL_NONE &&
            router->shunned[grid_index(&router->grid, at)] <= view_turn(view))
            return route_step(router, at);
    }
    return DIR_NONE;
}

static bool route_exists(const Router *router, Point to)
{
    return rect_contains(grid_bounds(router->search.grid), to) &&
           search_distance(&router->search, to) != SEARCH_UNREACHED;
}

Dir route_step(const Router *router, Point to)
{
    if (!route_exists(router, to))
        return DIR_NONE;
    const Path path = search_path_from_source(&router->search, to);
    return path.length > 0 ? (Dir)path.dirs[0] : DIR_NONE;
}

bool route_borders_unknown(const View *view, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (!view->known_map->tiles[grid_index(&view->known_map->grid, point_step(at, dir))])
            return true;
    return false;
}

bool route_find_unexplored(const Router *router, const View *view, Point *found)
{
    const Search *const search = &router->search;
    int32_t nearest = INT32_MAX;
    /* Items first, however far: turning back for them later would be a longer walk. */
    for (int32_t i = 0; i < view->known_map->items.count; i++) {
        const FloorItem *const lying = &view->known_map->items.at[i];
        const int32_t distance = search_distance(search, lying->at);
        if (distance >= 0 && distance < nearest && item_is_wanted(lying) &&
            (lying->item.kind->type == ITEM_GOLD ||
             pack_slot_for(&view->hero.pack, &lying->item) != NO_SLOT)) {
            nearest = distance;
            *found = lying->at;
        }
    }
    for (int32_t i = 1; i < search->reached && nearest == INT32_MAX; i++) {
        *found = search_cell(search, i);
        if (route_borders_unknown(view, *found) && !*view_terrain(view, *found)->says)
            return true;
    }
    return nearest != INT32_MAX;
}

/* The unexplored part of the way counts double, since it will not be straight. */
bool route_find_approach(const Router *router, const View *view, Point goal, Point *found)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 1; i < router->search.reached; i++) {
        const Point at = search_cell(&router->search, i);
        const int32_t cost = search_distance(&router->search, at) + 2 * point_steps(at, goal);
        if (cost < least && route_borders_unknown(view, at)) {
            least = cost;
            *found = at;
        }
    }
    return least != INT32_MAX;
}

bool route_find_stairs(const Router *router, const View *view, Leads leads, Point *found)
{
    for (int32_t i = 0; i < router->search.reached; i++) {
        *found = search_cell(&router->search, i);
        if (view_terrain(view, *found)->leads == leads)
            return true;
    }
    return false;
}

bool route_locate_stairs(const View *view, Leads leads, Point *found)
{
    for (int32_t i = 0; i < view->catalog->terrain.count; i++) {
        const TerrainKind *const terrain = &view->catalog->terrain.at[i];
        if (terrain->leads == leads &&
            known_map_locate(view->known_map, view->catalog, terrain, found))
            return true;
    }
    return false;
}
