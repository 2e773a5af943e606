/* The effect that puts posts and patrol routes on the known map. */
#include "rules/effect.h"
#include "rules/event.h"

enum { LEG_CELLS = 4000 }; /* searched for the way from one waypoint to the next */

static void mark(const Level *level, KnownMap *known_map, Point at)
{
    known_map_mark(known_map, level->catalog, at, level_terrain(level, at));
    known_map_mark_patrol(known_map, at);
}

static void mark_leg(Level *level, KnownMap *known_map, Ways ways, Point from, Point to)
{
    Search *const search = &level->search;
    search_begin(search, &level->grid, ways, to);
    if (search_run(search, &from, LEG_CELLS, NULL) != SEARCH_FOUND)
        return;
    for (int32_t left = search_distance(search, from); left > 0; left--) {
        mark(level, known_map, from);
        Dir dir = DIR_N;
        while (dir < DIR_NONE && search_distance(search, point_step(from, dir)) != left - 1)
            dir++;
        from = point_step(from, dir);
    }
}

static void mark_route(Level *level, KnownMap *known_map, const Actor *monster)
{
    const Route *const route = &level->routes.at[monster->route - 1];
    const bool loops = !monster->extras->role || monster->extras->role->patrol == PATROL_LOOP;
    for (int32_t i = 0; i < route->count; i++) {
        mark(level, known_map, route->at[i]);
        if (loops || i + 1 < route->count)
            mark_leg(level, known_map, actor_ways(monster), route->at[i],
                     route->at[(i + 1) % route->count]);
    }
}

/* A foe with no route is marked where it is now. */
void effect_chart(const EffectContext *it)
{
    GameState *const state = it->state;
    Level *const level = state->world.level;
    KnownMap *const known_map = &state->party.known_maps[level->depth];
    const Actor *const reader = it->cause->actor;
    bool charted[ROUTES_MAX + 1] = {false};
    if (!reader || !actor_is_hero(reader))
        return;
    known_map->patrols.count = 0;
    for (int32_t i = 0; i < level->monsters.count; i++) {
        const Actor *const monster = level->monsters.at[i];
        if (!is_alive(monster) || !are_enemies(state, reader, monster))
            continue;
        if (!monster->route)
            mark(level, known_map, monster->at);
        else if (!charted[monster->route] && known_map->patrols.count < PATROL_CELLS_MAX)
            mark_route(level, known_map, monster);
        charted[monster->route] = true;
    }
    EMIT(state, EVENT_CHARTS, reader);
}
