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
    return steer_toward(state, monster, contact->at, !arrived);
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

/* If not, it need not look at who is in its way, which is slow in a crowd. */
static bool may_have_foe_beside(const World *world, const Actor *monster)
{
    bool may = level_has_enemies_of(world->level, monster) || monster->extras->quarry.value;
    for (int32_t i = 0; i < world->hero_count; i++)
        may |= point_steps(monster->at, world->heroes[i].body.at) == 1;
    return may;
}

/* Walking into an enemy tells it where that one is. */
static void bump(GameState *state, Actor *monster)
{
    const Path *const path = &monster->orders.path;
    if (!may_have_foe_beside(&state->world, monster))
        return;
    for (int32_t i = 0; i <= min_i32(path->length, 1); i++) {
        const Actor *const other = level_occupant(state->world.level, path_cell(path, i));
        if (monster_would_fight(state, monster, other) &&
            point_steps(monster->at, other->at) == 1) {
            belief_tell(state, monster, other->id, (Belief){other->at, true}, PERCEPT_ALARM);
            return;
        }
    }
}

/* As level_next_in_squad(), among those who share its route. */
static Actor *next_on_patrol(const Level *level, const Actor *monster, Actor *mate)
{
    do
        mate = level_next_in_squad(level, monster, mate);
    while (mate && mate->route != monster->route);
    return mate;
}

/* A squad on patrol keeps to the pace of its slowest. */
static int32_t patrol_step_ms(const Level *level, const Actor *monster)
{
    int32_t step_ms = monster->kind->move_ms;
    for (Actor *mate = NULL; (mate = next_on_patrol(level, monster, mate));)
        step_ms = max_i32(step_ms, mate->kind->move_ms);
    return step_ms * (monster->extras->role ? monster->extras->role->patrol_pace : 100) / 100;
}

static bool is_squad_gathered(const Level *level, const Actor *monster)
{
    for (Actor *mate = NULL; (mate = next_on_patrol(level, monster, mate));)
        if (mate->orders.tactic == TACTIC_PATROL &&
            point_steps(mate->at, monster->at) > GATHERED_STEPS)
            return false;
    return true;
}

/* Beside a waypoint will do, if somebody is standing on it. */
static bool is_at_waypoint(const Level *level, const Actor *monster, Point waypoint)
{
    return point_steps(monster->at, waypoint) <=
           !level_is_free(level, waypoint, actor_ways(monster));
}

/* A squad gathers at each waypoint, and all of it turns to the next at once. */
static void mind_patrol(GameState *state, Actor *monster)
{
    const Level *const level = state->world.level;
    const Point waypoint = level_waypoint(level, monster);
    if (!is_at_waypoint(level, monster, waypoint) || !is_squad_gathered(level, monster) ||
        !level_pass_waypoint(level, monster))
        return;
    for (Actor *mate = NULL; (mate = next_on_patrol(level, monster, mate));)
        mate->leg = monster->leg;
    reaction_run_at(state, monster, TRIGGER_REACHED_WAYPOINT, NULL, waypoint);
}

static void mind_run(GameState *state, Actor *monster)
{
    const bool arrived = is_at_waypoint(state->world.level, monster, monster->extras->runs_to);
    if (!arrived && state->world.now_ms < monster->extras->runs_until_ms)
        return;
    monster->runs = false;
    if (arrived)
        reaction_run_at(state, monster, TRIGGER_REACHED_WAYPOINT, NULL, monster->extras->runs_to);
}

/* Follows a step from `from`, or a wait there. */
static void mind_waypoints(GameState *state, Actor *monster, Point from, bool patrols)
{
    if (monster->route && !point_equal(from, monster->at) &&
        level_has_waypoint(state->world.level, monster, from))
        reaction_run_at(state, monster, TRIGGER_LEFT_WAYPOINT, NULL, from);
    if (monster->runs && is_alive(monster))
        mind_run(state, monster);
    else if (patrols && !monster->waits && is_alive(monster))
        mind_patrol(state, monster);
}

/* Changes places with the friend on the next cell of its path. Returns whether it did. */
static bool barge(GameState *state, Actor *monster)
{
    const Level *const level = state->world.level;
    const Path *const path = &monster->orders.path;
    const Point next = path_cell(path, point_equal(path->start, monster->at));
    Actor *const other = level_occupant(level, next);
    if (!other || actor_is_hero(other) || other->side != monster->side || other->kind->barges ||
        actor_has(other, CONDITION_ROOTED) || actor_has(monster, CONDITION_ROOTED) ||
        !grid_in_reach(&level->grid, monster->at, next) ||
        !grid_has(&level->grid, next, actor_ways(monster)) ||
        !move_can_occupy(state, other, monster->at))
        return false;
    move_swap(state, monster, other);
    return true;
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
        max_i32(patrols ? patrol_step_ms(state->world.level, monster)
                        : monster_step_ms(monster->kind, (Tactic)monster->orders.tactic),
                FASTEST_ACTION_MS);
    const Dir dir =
        actor_has(monster, CONDITION_ROOTED) ? DIR_NONE : choose_step(state, monster, contact);
    const int32_t door_ms = monster_try_door(state, monster, contact, dir);
    if (door_ms)
        return door_ms;
    const bool held_up = dir == DIR_NONE && monster->orders.path.length > 0;
    if (held_up && monster->kind->barges && barge(state, monster))
        return time_for(monster, usual_ms);
    monster->blocked = (uint8_t)(held_up ? min_i32(monster->blocked + 1, UINT8_MAX) : 0);
    const bool cornered = dir == DIR_NONE && monster->orders.intent == INTENT_FLEE &&
                          contact->found && state->world.now_ms >= monster->strikes_from_ms;
    const int32_t blow_ms = cornered ? monster_try_blow(state, monster, contact) : 0;
    if (blow_ms)
        return blow_ms;
    if (held_up && !(contact->found && point_steps(monster->at, contact->at) == 1))
        bump(state, monster);
    const Point from = monster->at;
    const int32_t took =
        dir == DIR_NONE
            ? time_for(monster, usual_ms)
            : move_step(state, monster, move_stray(state, monster, dir, monster->kind->erratic),
                        usual_ms);
    mind_waypoints(state, monster, from, patrols);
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
