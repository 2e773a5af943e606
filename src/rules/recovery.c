#include "rules/recovery.h"

#include "rules/alarm.h"
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/ground.h"

enum {
    PURSUERS_MAX = 12,
    PURSUIT_CELLS = 2000, /* searched for a pursuer's way to the stairs */
};

/* Counted from turn zero, so that fractions of a point add up with no state of their own. */
static void heal_between(const RuleNumbers *rules, Actor *monster, GameMs from_ms, GameMs to_ms)
{
    if (rules->monster_heal_turns == 0 || to_ms <= from_ms)
        return;
    const int64_t gained = to_ms / TURN_MS * monster->max_hp / rules->monster_heal_turns -
                           from_ms / TURN_MS * monster->max_hp / rules->monster_heal_turns;
    combat_heal(monster, (int32_t)min_i64(gained, AMOUNT_MAX));
}

void recovery_heal(const GameState *state, Actor *monster)
{
    const RuleNumbers *const rules = &state->world.catalog->rules;
    if (state->world.now_ms >= monster->hurt_ms + (GameMs)rules->monster_peace_turns * TURN_MS)
        heal_between(rules, monster, monster->upkeep_ms - TURN_MS, monster->upkeep_ms);
}

/* Returns the turns for which they held it in place. Nothing dies while the party is away. */
static int32_t run_out_statuses(GameState *state, Actor *monster, int32_t turns,
                                int32_t *hurt_turns)
{
    int64_t hp = monster->hp + (int64_t)monster->kind->regeneration * turns;
    int32_t held_turns = 0;
    for (int32_t i = monster->statuses.count - 1; i >= 0; i--) {
        Status *const status = &monster->statuses.at[i];
        const Bonus *const bonus = &status->kind->bonus;
        const int32_t lasted = min_i32(status->turns, turns);
        hp += (int64_t)bonus->health * lasted;
        if (bonus->health < 0)
            *hurt_turns = max_i32(*hurt_turns, lasted);
        if (bonus->conditions & (CONDITION_ROOTED | CONDITION_STUNNED))
            held_turns = max_i32(held_turns, lasted);
        status->turns -= lasted;
        if (status->turns == 0)
            VEC_REMOVE(&monster->statuses, i);
    }
    monster->hp = (int32_t)max_i64(1, min_i64(hp, monster->max_hp));
    ground_refresh(state, monster);
    return held_turns;
}

static bool pursues(const GameState *state, const Actor *monster, const Actor *hero)
{
    const bool after_hero = monster->orders.target.value == hero->id.value;
    return after_hero && !monster->asleep && are_enemies(state, monster, hero) &&
           !actor_has(monster, CONDITION_ROOTED | CONDITION_STUNNED | CONDITION_AFRAID);
}

/* Moves it as near the hero as there is room, if it has had the time to walk there. */
static void wait_by_stairs(GameState *state, Actor *monster, const Actor *hero, int32_t free_turns)
{
    Level *const level = state->world.level;
    Search *const search = &level->search;
    const Ways ways = actor_ways(monster);
    search_begin(search, &level->grid, ways, hero->at);
    if (search_run(search, &monster->at, PURSUIT_CELLS, NULL) != SEARCH_FOUND)
        return;
    const int32_t steps = search_distance(search, monster->at);
    const int64_t walked = (int64_t)free_turns * TURN_MS / monster->kind->move_ms;
    if (walked < steps - 1)
        return;
    for (int32_t i = 1; i < search->reached; i++) {
        const Point at = search_cell(search, i);
        if (search_distance(search, at) >= steps)
            break;
        if (level_is_free(level, at, ways) && !ground_find_trap(&level->traps, at)) {
            level_move(level, monster, at);
            break;
        }
    }
    actor_cancel_plan(monster, ORDERS_NONE);
    belief_tell(state, monster, hero->id, (Belief){hero->at, true}, PERCEPT_ALARM);
}

static void thin_clouds(Level *level, int32_t turns)
{
    for (int32_t i = level->transients.cloud_count - 1; i >= 0; i--) {
        Cloud *const cloud = &level->transients.clouds[i];
        if (cloud->turns <= turns)
            level_clear_cloud(level, cloud->at);
        else
            cloud->turns = (int16_t)(cloud->turns - turns);
    }
}

bool recovery_has_faded(GameState *state, Actor *monster)
{
    const World *const world = &state->world;
    if (!monster->summoned || monster->allegiance != state->party.side)
        return false;
    if (monster->extras->fades_ms == 0)
        actor_edit_extras(monster)->fades_ms =
            world->now_ms + (GameMs)world->catalog->rules.summon_turns * TURN_MS;
    return world->now_ms >= monster->extras->fades_ms;
}

void recovery_catch_up(GameState *state, const Actor *hero)
{
    Level *const level = state->world.level;
    const GameMs now_ms = state->world.now_ms;
    const GameMs left_ms = level->left_ms;
    if (left_ms == LEVEL_NOT_LEFT)
        return;
    const int32_t turns = (int32_t)min_i64(max_i64(now_ms - left_ms, 0) / TURN_MS, AMOUNT_MAX);
    level->left_ms = LEVEL_NOT_LEFT;
    thin_clouds(level, turns);
    alarm_raise(state, turns);
    for (int32_t i = level->monsters.count - 1; i >= 0; i--)
        if (recovery_has_faded(state, level->monsters.at[i]))
            ground_remove_monster(state, level->monsters.at[i]);
    for (int32_t i = 0, pursuers = 0; i < level->monsters.count; i++) {
        Actor *const monster = level->monsters.at[i];
        int32_t hurt_turns = 0;
        const int32_t held_turns = run_out_statuses(state, monster, turns, &hurt_turns);
        heal_between(&level->catalog->rules, monster, left_ms + (GameMs)hurt_turns * TURN_MS,
                     now_ms);
        if (pursues(state, monster, hero) && pursuers++ < PURSUERS_MAX)
            wait_by_stairs(state, monster, hero, turns - held_turns);
    }
}
