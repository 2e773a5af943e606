/* Where a monster steps: along its path, toward its belief, or out of harm. */
#include "rules/belief.h"
#include "rules/effect.h"
#include "rules/monster.h"
#include "rules/move.h"

enum { GATHERED_STEPS = 4 };

/* It keeps to its path until that has brought it beside its belief. */
static Dir close_in(const GameState *state, Actor *monster, const FoeContact *contact)
{
    const Grid *const grid = &state->world.level->grid;
    const Point belief = monster->orders.belief.at;
    if (point_equal(monster->at, contact->at) || grid_in_reach(grid, monster->at, contact->at))
        return DIR_NONE;
    const bool arrived =
        point_equal(monster->at, belief) || grid_in_reach(grid, monster->at, belief);
    const Dir planned = arrived ? DIR_NONE : steer_along_path(state, monster);
    return planned != DIR_NONE || !steer_can_head_straight(state, monster, contact->at)
               ? planned
               : steer_toward(state, monster, contact->at);
}

static Dir choose_step(const GameState *state, Actor *monster, const FoeContact *contact)
{
    const Orders *const orders = &monster->orders;
    if (!contact->aims || orders_have_own_way(orders))
        return steer_along_path(state, monster);
    if (orders->intent == INTENT_FLEE ||
        (orders->intent == INTENT_KITE && point_steps(monster->at, contact->at) < orders->range))
        return steer_away(state, monster, contact->at);
    const bool in_range = orders->intent == INTENT_KITE &&
                          sight_between(&state->world.level->grid, monster->at, contact->at,
                                        max_i32(monster->kind->range, orders->range + 1));
    return in_range ? DIR_NONE : close_in(state, monster, contact);
}

/* Walking into an enemy tells it where that one is. */
static void bump(GameState *state, Actor *monster)
{
    const Path *const path = &monster->orders.path;
    for (int32_t i = 0; i <= min_i32(path->length, 1); i++) {
        const Actor *const other = level_occupant(state->world.level, path_cell(path, i));
        if (monster_would_fight(state, monster, other) &&
            point_steps(monster->at, other->at) == 1) {
            belief_tell(state, monster, other->id, (Belief){other->at, true}, PERCEPT_ALARM);
            return;
        }
    }
}

static bool patrol_together(const Actor *monster, const Actor *other)
{
    return monster->squad && other->squad == monster->squad && other->route == monster->route;
}

/* A squad on patrol keeps to the pace of its slowest. */
static int32_t patrol_step_ms(const Level *level, const Actor *monster)
{
    int32_t step_ms = monster->kind->move_ms;
    for (int32_t i = 0; monster->squad && i < level->monsters.count; i++)
        if (patrol_together(monster, level->monsters.at[i]))
            step_ms = max_i32(step_ms, level->monsters.at[i]->kind->move_ms);
    return step_ms * (monster->role ? monster->role->patrol_pace : 100) / 100;
}

static bool is_squad_gathered(const Level *level, const Actor *monster)
{
    for (int32_t i = 0; monster->squad && i < level->monsters.count; i++) {
        const Actor *const mate = level->monsters.at[i];
        if (patrol_together(monster, mate) && mate->orders.tactic == TACTIC_PATROL &&
            point_steps(mate->at, monster->at) > GATHERED_STEPS)
            return false;
    }
    return true;
}

/* A squad gathers at each waypoint, and all of it turns to the next at once.
 * Beside a waypoint will do, if somebody is standing on it. */
static void mind_patrol(GameState *state, Actor *monster)
{
    const Level *const level = state->world.level;
    const Point waypoint = level_waypoint(level, monster);
    const int32_t near = level_is_free(level, waypoint, actor_ways(monster)) ? 0 : 1;
    if (point_steps(monster->at, waypoint) > near || !is_squad_gathered(level, monster) ||
        !level_pass_waypoint(level, monster))
        return;
    for (int32_t i = 0; monster->squad && i < level->monsters.count; i++)
        if (patrol_together(monster, level->monsters.at[i]))
            level->monsters.at[i]->leg = monster->leg;
    reaction_run(state, monster, TRIGGER_REACHED_WAYPOINT, NULL);
}

int32_t monster_walk(GameState *state, Actor *monster, const FoeContact *contact)
{
    if (contact->aims && !contact->found && point_equal(monster->at, contact->at)) {
        monster->fooled = true;
        belief_drop(monster);
        return time_for(monster, monster->kind->move_ms);
    }
    const bool patrols = monster->route && monster->orders.tactic == TACTIC_PATROL;
    const int32_t usual_ms =
        max_i32(patrols ? patrol_step_ms(state->world.level, monster) : monster->kind->move_ms,
                FASTEST_ACTION_MS);
    const Dir dir =
        actor_has(monster, CONDITION_ROOTED) ? DIR_NONE : choose_step(state, monster, contact);
    const int32_t door_ms = monster_try_door(state, monster, contact, dir);
    if (door_ms)
        return door_ms;
    const bool held_up = dir == DIR_NONE && monster->orders.path.length > 0;
    monster->blocked = (uint8_t)(held_up ? min_i32(monster->blocked + 1, UINT8_MAX) : 0);
    const bool cornered = dir == DIR_NONE && monster->orders.intent == INTENT_FLEE &&
                          contact->found && state->world.now_ms >= monster->strikes_from_ms;
    const int32_t blow_ms = cornered ? monster_try_blow(state, monster, contact) : 0;
    if (blow_ms)
        return blow_ms;
    if (held_up && !(contact->found && point_steps(monster->at, contact->at) == 1))
        bump(state, monster);
    const int32_t took =
        dir == DIR_NONE
            ? time_for(monster, usual_ms)
            : move_step(state, monster, move_stray(state, monster, dir, monster->kind->erratic),
                        usual_ms);
    if (patrols && is_alive(monster))
        mind_patrol(state, monster);
    return took;
}

int32_t monster_leave_hazard(GameState *state, Actor *monster)
{
    if (grid_has(&state->world.level->grid, monster->at, actor_ways(monster)) ||
        actor_has(monster, CONDITION_ROOTED))
        return 0;
    const Dir dir = steer_to_safety(state, monster);
    return dir == DIR_NONE ? 0 : move_step(state, monster, dir, monster->kind->move_ms);
}
