/* The reachable ground: all the ground that the hero can reach from a level's entry with no item.
 * Whatever is put somewhere by chance, and must not be lost, is put there. */
#include "rules/move.h"

enum { WADING_WAYS = HERO_WAYS | WAY_SWIM, SPOT_GUESSES = 32 };

/* Clouds are temporary, so they are taken off the grid for the length of the search. */
static const Search *survey(Level *level, Search *search, Ways ways, Point from, int32_t allowance)
{
    const Transients *const transients = &level->transients;
    uint8_t clouded[CLOUDS_MAX];
    const int32_t count = transients->cloud_count;
    for (int32_t i = 0; i < count; i++) {
        uint8_t *const cell =
            &level->grid.cells[grid_index(&level->grid, transients->clouds[i].at)];
        clouded[i] = *cell;
        *cell = terrain_flags(level_terrain(level, transients->clouds[i].at));
    }
    /* Only the wading flood is asked for distances. */
    (search == &level->waded.search ? search_begin_unlisted
                                    : search_begin_slope)(search, &level->grid, ways, from);
    search_run(search, NULL, allowance, NULL);
    for (int32_t i = 0; i < count; i++)
        level->grid.cells[grid_index(&level->grid, transients->clouds[i].at)] = clouded[i];
    return search;
}

static const Search *flood_from_entry(Level *level, Flood *flood, Ways ways)
{
    if (!flood->current || !point_equal(flood->search.source, level->entry))
        survey(level, &flood->search, ways, level->entry, SEARCH_UNBOUNDED);
    flood->current = true;
    return &flood->search;
}

const Search *reachable_flood(GameState *state)
{
    return flood_from_entry(state->world.level, &state->world.level->waded, WADING_WAYS);
}

bool reachable_is_firm(const Level *level, Point at)
{
    const Trap *const trap = ground_find_trap(&level->traps, at);
    return terrain_is_walkable(level_terrain(level, at)) &&
           (!trap || trap->kind->once || trap->of_hero);
}

/* Of two cells equally near, the one nearer the stairs is chosen. */
static bool shore_within(GameState *state, Point near, int32_t radius, bool vacant, Point *found)
{
    const Level *const level = state->world.level;
    const Search *const reachable = reachable_flood(state);
    const Rect area = area_around(state, near, radius);
    int64_t best = INT64_MAX;
    FOR_EACH_CELL (at, area) {
        const int32_t squared = point_distance_squared(at, near);
        const int64_t rank =
            (int64_t)squared * grid_area(&level->grid) + search_distance(reachable, at);
        if (squared <= radius * radius && rank < best && search_has_reached(reachable, at) &&
            !(vacant && level_occupant(level, at)) && reachable_is_firm(level, at)) {
            best = rank;
            *found = at;
        }
    }
    return best < INT64_MAX;
}

bool reachable_near_shore(GameState *state, Point near, bool vacant, Point *found)
{
    const Grid *const grid = &state->world.level->grid;
    for (int32_t radius = 1; radius < 2 * (grid->width + grid->height); radius *= 2)
        if (shore_within(state, near, radius, vacant, found))
            return true;
    return false;
}

static bool is_spot(const Level *level, const Search *search, Ways ways, Point at)
{
    return search_has_reached(search, at) && level_is_free(level, at, ways) &&
           !ground_find_trap(&level->traps, at);
}

/* A few guesses nearly always find a spot that is far enough, and spare a look at every cell. */
bool reachable_far_spot(GameState *state, Ways ways, Point away, int32_t least, int32_t most,
                        Point *found)
{
    Level *const level = state->world.level;
    const Rect area =
        area_around(state, away, min_i32(most, level->grid.width + level->grid.height));
    /* A swimmer stays in its own water. */
    const Search *const search = ways & WAY_WALK
                                     ? flood_from_entry(level, &level->walked, HERO_WAYS)
                                     : survey(level, &level->search, ways, away, rect_area(area));
    for (int32_t i = 0; i < SPOT_GUESSES && area.width > 0; i++) {
        const Point at = rect_cell(area, rng_below(&state->world.rng, rect_area(area)));
        if (point_steps(at, away) >= least && is_spot(level, search, ways, at)) {
            *found = at;
            return true;
        }
    }
    int32_t ties = 0;
    for (int32_t i = 0, furthest = 0; i < rect_area(area); i++) {
        const Point at = rect_cell(area, i);
        const int32_t steps = min_i32(point_steps(at, away), least);
        if (steps < furthest || !is_spot(level, search, ways, at))
            continue;
        ties = steps > furthest ? 0 : ties;
        furthest = steps;
        if (rng_below(&state->world.rng, ++ties) == 0)
            *found = at;
    }
    return ties > 0;
}
