#include "player/route.h"

#include <stdlib.h>

void router_free(Router *router)
{
    free(router->search.steps);
    *router = (Router){0};
}

static void begin_at_hero(Router *router, const View *view, Ways ways)
{
    const Grid *const grid = &view->chart->grid;
    if (router->search.capacity < grid_area(grid)) {
        router_free(router);
        router->search =
            search_over(MEM_NEW(uint32_t, search_words(grid_area(grid))), grid_area(grid));
    }
    search_begin(&router->search, grid, ways, view->hero.at);
}

bool router_can_come(Router *router, const View *view, const SeenMonster *monster)
{
    begin_at_hero(router, view, monster->kind->moves);
    return grid_in_reach(&view->chart->grid, view->hero.at, monster->at) ||
           search_run(&router->search, &monster->at, SEARCH_UNBOUNDED, NULL) == SEARCH_FOUND;
}

void router_survey(Router *router, const View *view)
{
    begin_at_hero(router, view, WAY_WALK | WAY_DOORS);
    search_run(&router->search, NULL, SEARCH_UNBOUNDED, NULL);
}

bool route_exists(const Router *router, Point to)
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
        if (!view->chart->tiles[grid_index(&view->chart->grid, point_step(at, dir))])
            return true;
    return false;
}

bool route_find_unexplored(const Router *router, const View *view, Point *found)
{
    const Search *const search = &router->search;
    int32_t nearest = INT32_MAX;
    /* Items first, however far: turning back for them later would be a longer walk. */
    for (int32_t i = 0; i < view->chart->items.count; i++) {
        const FloorItem *const lying = &view->chart->items.at[i];
        const int32_t distance = search_distance(search, lying->at);
        if (distance >= 0 && distance < nearest && item_is_wanted(lying) &&
            pack_slot_for(&view->hero.pack, &lying->item) != NO_SLOT) {
            nearest = distance;
            *found = lying->at;
        }
    }
    for (int32_t i = 1; i < search->reached && nearest == INT32_MAX; i++) {
        *found = search_cell(search, i);
        if (route_borders_unknown(view, *found))
            return true;
    }
    return nearest != INT32_MAX;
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

bool route_attack(const Router *router, const View *view, const SeenMonster *monster,
                  Command *command)
{
    const bool in_reach = grid_in_reach(&view->chart->grid, view->hero.at, monster->at);
    const Dir dir =
        in_reach ? dir_toward(view->hero.at, monster->at) : route_step(router, monster->at);
    *command = (Command){.kind = COMMAND_MOVE, .dir = dir};
    return dir != DIR_NONE;
}
