/* Takes the party to another level, with the monsters that follow. */
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/hero.h"
#include "rules/move.h"
#include "rules/recovery.h"

enum { FOLLOWERS_MAX = 8, HEEL_STEPS = 2, ALLY_HEEL_STEPS = 5, LANDING_CELLS = 60 };

static void announce_depth(GameState *state, int32_t depth)
{
    const Region *const region = catalog_region(state->world.catalog, depth);
    if (region->from_depth != depth) {
        EMIT(state, EVENT_DESCENDS, .amount = depth);
        return;
    }
    EMIT(state, EVENT_ENTERED_REGION, .thing = region->name);
    if (*region->welcome)
        EMIT(state, EVENT_STORY, .thing = region->welcome);
}

/* All the experience that coming as far as this depth has given. */
static int32_t experience_by(const Catalog *catalog, int32_t depth)
{
    const int64_t whole = depth > 1 ? fighter_experience_for(catalog, depth) : 0;
    return (int32_t)min_i64(whole * catalog->rules.depth_experience / 100, AMOUNT_MAX);
}

static void reach_new_depth(GameState *state, int32_t depth)
{
    const Catalog *const catalog = state->world.catalog;
    announce_depth(state, depth);
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        hero_gain_experience(state, player->hero,
                             experience_by(catalog, depth) -
                                 experience_by(catalog, player->summary.deepest));
        player->summary.deepest = depth;
    }
}

static void begin_known_map(GameState *state, const Level *level)
{
    KnownMap *const known_map = &state->party.known_maps[level->depth];
    known_map_init(known_map, level->grid.width, level->grid.height);
    if (catalog_region(level->catalog, level->depth)->charts_exit)
        known_map_mark(known_map, level->catalog, level->exit, level_terrain(level, level->exit));
}

typedef struct {
    Level *from;
    Actor *at[FOLLOWERS_MAX];
    bool in_reach[FOLLOWERS_MAX];
    int32_t count;
} Followers;

static bool is_at_heel(GameState *state, const Actor *monster)
{
    const Actor *const hero = party_nearest(state, monster->at);
    const bool hunts =
        monster->orders.target.value == hero->id.value && monster->orders.intent == INTENT_ENGAGE;
    const int32_t steps = monster->side == hero->side ? ALLY_HEEL_STEPS : (hunts ? HEEL_STEPS : 0);
    return !monster->asleep && !actor_has(monster, CONDITION_ROOTED | CONDITION_STUNNED) &&
           sight_between(&state->world.level->grid, monster->at, hero->at, steps);
}

static Followers gather_followers(GameState *state)
{
    Followers followers = {state->world.level};
    const Actors *const monsters = &followers.from->monsters;
    for (int32_t i = 0; i < monsters->count && followers.count < FOLLOWERS_MAX; i++) {
        Actor *const monster = monsters->at[i];
        if (!is_at_heel(state, monster))
            continue;
        followers.in_reach[followers.count] = grid_in_reach(&followers.from->grid, monster->at,
                                                            party_nearest(state, monster->at)->at);
        followers.at[followers.count++] = monster;
    }
    return followers;
}

/* Puts a follower on the free ground nearest the hero. If there is none, it stays behind. One that
 * had the hero in reach may strike at once, or hopping up and down would keep its blows off. */
static void bring_follower(GameState *state, Level *from, Actor *monster, const Actor *hero,
                           bool in_reach)
{
    Level *const level = state->world.level;

    search_begin(&level->search, &level->grid, WAY_WALK, hero->at);
    search_run(&level->search, NULL, LANDING_CELLS, NULL);
    for (int32_t i = 1; i < level->search.reached && level->monsters.count < LEVEL_MONSTERS_MAX;
         i++) {
        const Point at = search_cell(&level->search, i);
        if (!level_is_free(level, at, actor_ways(monster)))
            continue;
        if (enmity_between(&from->enmity, monster->side, hero->side))
            side_add_enmity(&level->enmity, monster->side, hero->side);
        Actor *const arrived = world_transfer(&state->world, monster, from, level, at);
        if (are_enemies(state, arrived, hero))
            belief_tell(state, arrived, hero->id, (Belief){hero->at, true}, PERCEPT_ALARM);
        if (in_reach)
            arrived->strikes_from_ms = 0;
        EMIT(state, EVENT_FOLLOWS, arrived);
        level_sweep(from);
        return;
    }
}

void rules_arrive(GameState *state, Level *level)
{
    const bool from_below = state->world.level && state->world.level->depth > level->depth;
    const bool first_visit =
        state->world.levels[level->depth] != level || !state->party.known_maps[level->depth].tiles;
    const bool by_stairs = state->world.level && state->travel_to && !state->faller;
    const Followers followers = by_stairs ? gather_followers(state) : (Followers){0};
    Point landing = from_below ? level->exit : level->entry;
    if (state->world.level)
        missile_drop_all(state);
    world_enter(&state->world, level, landing);
    if (state->faller && reachable_far_spot(state, HERO_WAYS, landing, 0, INT32_MAX, &landing))
        level_move(level, state->faller, landing);
    if (first_visit)
        begin_known_map(state, level);
    if (level->depth > party_player(state, party_nearest(state, landing))->summary.deepest)
        reach_new_depth(state, level->depth);
    else
        EMIT(state, EVENT_RETURNS, .amount = level->depth);
    recovery_catch_up(state, party_nearest(state, landing));
    for (int32_t i = 0; i < followers.count; i++)
        bring_follower(state, followers.from, followers.at[i], party_nearest(state, landing),
                       followers.in_reach[i]);
    state->travel_to = 0;
    state->faller = NULL;
    state->sight_stale = true;
    rules_settle(state);
}
