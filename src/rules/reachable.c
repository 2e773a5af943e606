/* The reachable ground: all the ground that the hero can reach from a level's entry with no item.
 * Whatever is put somewhere by chance, and must not be lost, is put there. */
#include "rules/move.h"

enum { WADING_WAYS = HERO_WAYS | WAY_SWIM };

/* Clouds are temporary, so they are taken off the grid for the length of the search. */
static const Search *survey(GameState *state, Ways ways, Point from)
{
    Level *const level = state->world.level;
    const Transients *const transients = &level->transients;
    uint8_t clouded[CLOUDS_MAX];
    const int32_t count = transients->cloud_count;
    for (int32_t i = 0; i < count; i++) {
        uint8_t *const cell =
            &level->grid.cells[grid_index(&level->grid, transients->clouds[i].at)];
        clouded[i] = *cell;
        *cell = terrain_flags(level_terrain(level, transients->clouds[i].at));
    }
    search_begin(&level->search, &level->grid, ways, from);
    search_run(&level->search, NULL, SEARCH_UNBOUNDED, NULL);
    for (int32_t i = 0; i < count; i++)
        level->grid.cells[grid_index(&level->grid, transients->clouds[i].at)] = clouded[i];
    return &level->search;
}

const Search *reachable_flood(GameState *state)
{
    return survey(state, WADING_WAYS, state->world.level->entry);
}

bool reachable_near_shore(GameState *state, Point near, bool vacant, Point *found)
{
    const Level *const level = state->world.level;
    const Search *const reachable = reachable_flood(state);
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < reachable->reached; i++) {
        const Point at = search_cell(reachable, i);
        const int32_t distance = point_distance_squared(at, near);
        if (distance < best && terrain_is_walkable(level_terrain(level, at)) &&
            !(vacant && level_occupant(level, at))) {
            best = distance;
            *found = at;
        }
    }
    return best < INT32_MAX;
}

bool reachable_far_spot(GameState *state, Ways ways, Point away, int32_t least, int32_t most,
                        Point *found)
{
    const Level *const level = state->world.level;
    /* A swimmer stays in its own water. */
    const Search *const search =
        ways & WAY_WALK ? survey(state, HERO_WAYS, level->entry) : survey(state, ways, away);
    int32_t ties = 0;
    for (int32_t i = 0, furthest = 0; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        const int32_t steps = min_i32(point_steps(at, away), least);
        if (steps < furthest || point_steps(at, away) > most || !level_is_free(level, at, ways) ||
            ground_find_trap(&level->traps, at))
            continue;
        ties = steps > furthest ? 0 : ties;
        furthest = steps;
        if (rng_below(&state->world.rng, ++ties) == 0)
            *found = at;
    }
    return ties > 0;
}
