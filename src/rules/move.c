/* Moving things about, and keeping the hero's sight in step. */
#include "rules/move.h"
#include "rules/ground.h"

enum { CONFUSED_STRAY_PERCENT = 33 };

static void arrive(GameState *state, Actor *actor, bool by_choice)
{
    actor->winding_up = false;
    state->sight_stale |= party_controls(state, actor);
    ground_enter(state, actor, by_choice);
}

void move_place(GameState *state, Actor *actor, Point to)
{
    assert(is_alive(actor));
    level_move(state->world.level, actor, to);
    arrive(state, actor, false);
}

void move_swap(GameState *state, Actor *a, Actor *b)
{
    assert(a != b);
    Level *const level = state->world.level;
    const Point was = b->at;
    level_set_occupant(level, was, NULL);
    b->at = a->at;
    level_move(level, a, was);
    level_set_occupant(level, b->at, b);
    arrive(state, b, false);
    if (is_alive(a) && point_equal(a->at, was))
        arrive(state, a, false);
}

bool move_can_step(const GameState *state, const Actor *actor, Dir dir)
{
    const Level *const level = state->world.level;
    return grid_can_step(&level->grid, actor->at, dir, actor_ways(actor)) &&
           !level_is_taken(level, point_step(actor->at, dir));
}

/* A swimmer is never beached, and a boss is not to be beaten by one push over an edge. */
bool move_can_occupy(const GameState *state, const Actor *actor, Point at)
{
    const TerrainKind *const terrain = level_terrain(state->world.level, at);
    const Ways ways = actor_ways(actor) & WAYS_UNBARRED;
    if (terrain->passes & ways)
        return true;
    return terrain_is_open(terrain) && (ways & (WAY_WALK | WAY_FLY)) &&
           !(terrain->falls && !actor_is_hero(actor) && actor->kind->unique);
}

bool move_can_blunder(const GameState *state, const Actor *actor, Dir dir)
{
    const Level *const level = state->world.level;
    const Point to = point_step(actor->at, dir);
    return grid_in_reach(&level->grid, actor->at, to) && !level_occupant(level, to) &&
           move_can_occupy(state, actor, to);
}

int32_t move_step(GameState *state, Actor *actor, Dir dir, int32_t usual_ms)
{
    assert(dir < DIR_NONE);
    const Point to = point_step(actor->at, dir);
    const TerrainKind *const terrain = level_terrain(state->world.level, to);
    if (!terrain_is_open(terrain)) {
        ground_change_terrain(state, to, terrain->opens_to);
        noise_door(state, actor, to);
        return time_for(actor, usual_ms);
    }
    const bool at_home = terrain->passes & actor_ways(actor) & (WAY_SWIM | WAY_FLY);
    const int32_t took = time_for(actor, at_home ? usual_ms : usual_ms * terrain->pace / 100);
    level_move(state->world.level, actor, to);
    arrive(state, actor, true);
    return clamp_i32(took, FASTEST_ACTION_MS, SLOWEST_ACTION_MS);
}

/* A confused monster can blunder into anything. The hero is spared that, as no death by it would
 * feel earned. */
Dir move_stray(GameState *state, const Actor *actor, Dir dir, int32_t percent)
{
    const bool controlled = party_controls(state, actor);
    const bool confused =
        actor_has(actor, controlled ? CONDITION_CONFUSED | CONDITION_MADDENED : CONDITION_CONFUSED);
    if (confused)
        percent = max_i32(percent, CONFUSED_STRAY_PERCENT);
    if (percent == 0 || !rng_percent(&state->world.rng, percent))
        return dir;
    const int32_t first = rng_below(&state->world.rng, DIR_COUNT);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        const Dir aside = (Dir)((first + i) % DIR_COUNT);
        if (confused && !controlled ? move_can_blunder(state, actor, aside)
                                    : move_can_step(state, actor, aside))
            return aside;
    }
    return dir;
}
