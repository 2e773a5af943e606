/* Moving things about, and keeping the hero's sight in step. */
#include "rules/act.h"

enum { CONFUSED_STRAY_PERCENT = 33 };

static void arrive(Play *play, Actor *actor, bool by_choice)
{
    actor->winding_up = false;
    play->sight_stale |= actor_is_hero(actor);
    ground_enter(play, actor, by_choice);
}

void place(Play *play, Actor *actor, Point to)
{
    level_move(play->world.level, actor, to);
    arrive(play, actor, false);
}

void swap_places(Play *play, Actor *a, Actor *b)
{
    Level *const level = play->world.level;
    const Point was = b->at;
    level_set_occupant(level, was, NULL);
    b->at = a->at;
    level_move(level, a, was);
    level_set_occupant(level, b->at, b);
    arrive(play, b, false);
    if (is_alive(a) && point_equal(a->at, was))
        arrive(play, a, false);
}

void change_terrain(Play *play, Point at, const TerrainKind *terrain)
{
    level_set_terrain(play->world.level, at, terrain);
    note_change(play, at);
}

bool can_step(const Play *play, const Actor *actor, Dir dir)
{
    const Level *const level = play->world.level;
    return grid_can_step(&level->grid, actor->at, dir, actor_ways(actor)) &&
           !level_occupant(level, point_step(actor->at, dir));
}

/* A swimmer is never beached, and a boss is not to be beaten by one push over an edge. */
bool can_be_put(const Play *play, const Actor *actor, Point at)
{
    const TerrainKind *const terrain = level_terrain(play->world.level, at);
    const Ways ways = actor_ways(actor) & WAYS_UNBARRED;
    if (terrain->passes & ways)
        return true;
    return terrain_is_open(terrain) && (ways & (WAY_WALK | WAY_FLY)) &&
           !(terrain->falls && actor->kind && actor->kind->unique);
}

bool can_blunder(const Play *play, const Actor *actor, Dir dir)
{
    const Level *const level = play->world.level;
    const Point to = point_step(actor->at, dir);
    return grid_in_reach(&level->grid, actor->at, to) && !level_occupant(level, to) &&
           can_be_put(play, actor, to);
}

int32_t take_step(Play *play, Actor *actor, Dir dir, int32_t usual_ms)
{
    const Point to = point_step(actor->at, dir);
    const TerrainKind *const terrain = level_terrain(play->world.level, to);
    if (!terrain_is_open(terrain)) {
        change_terrain(play, to, terrain->opens_to);
        make_door_noise(play, actor, to);
        return time_for(play, actor, usual_ms);
    }
    const bool at_home = terrain->passes & actor_ways(actor) & (WAY_SWIM | WAY_FLY);
    const int32_t took = time_for(play, actor, at_home ? usual_ms : usual_ms * terrain->pace / 100);
    level_move(play->world.level, actor, to);
    arrive(play, actor, true);
    return clamp_i32(took, FASTEST_ACTION_MS, SLOWEST_ACTION_MS);
}

/* A confused monster can blunder into anything. The hero is spared that, as no death by it would
 * feel earned. */
Dir stray(Play *play, const Actor *actor, Dir dir, int32_t percent)
{
    const bool confused = actor_has(actor, actor->kind ? CONDITION_CONFUSED
                                                       : CONDITION_CONFUSED | CONDITION_MADDENED);
    if (confused)
        percent = max_i32(percent, CONFUSED_STRAY_PERCENT);
    if (percent == 0 || !rng_percent(&play->world.rng, percent))
        return dir;
    const int32_t first = rng_below(&play->world.rng, DIR_COUNT);
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        const Dir aside = (Dir)((first + i) % DIR_COUNT);
        if (confused && actor->kind ? can_blunder(play, actor, aside)
                                    : can_step(play, actor, aside))
            return aside;
    }
    return dir;
}
