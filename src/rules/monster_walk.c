/* Where a monster steps: by its orders, its reflexes and its patrol. */
#include "rules/effect.h"
#include "rules/monster.h"
#include "rules/move.h"

/* A way round is worth keeping to only while it still ends beside the foe. */
static bool is_manoeuvring(const GameState *state, const Actor *monster, const FoeContact *contact)
{
    const Path *const path = &monster->orders.path;
    const Tactic tactic = (Tactic)monster->orders.tactic;
    if (tactic == TACTIC_SURROUND || tactic == TACTIC_FLANK)
        return path->length == PATH_STEPS_MAX ||
               (path->length > 0 && grid_in_reach(&state->world.level->grid,
                                                  path_cell(path, path->length), contact->foe->at));
    return tactic == TACTIC_WAIT || tactic == TACTIC_HEAD_OFF || tactic == TACTIC_FETCH ||
           tactic == TACTIC_TEND;
}

/* Following a stale path in plain view would let a sidestepping foe dodge for ever. */
static Dir close_in(const GameState *state, Actor *monster, const FoeContact *contact)
{
    const Dir planned = steer_along_path(state, monster);
    if (!steer_can_head_straight(state, monster, contact->foe->at))
        return planned;
    return steer_toward(state, monster, contact->foe->at);
}

static Dir choose_step(const GameState *state, Actor *monster, const FoeContact *contact)
{
    const MonsterKind *const kind = monster->kind;
    const Intent intent = monster->orders.intent;
    if (!contact->sees || monster->orders.tactic == TACTIC_RETREAT ||
        is_manoeuvring(state, monster, contact))
        return steer_along_path(state, monster);
    const Point foe_at = contact->foe->at;
    if (intent == INTENT_FLEE ||
        (intent == INTENT_KITE && point_steps(monster->at, foe_at) < kind->keeps_range))
        return steer_away(state, monster, foe_at);
    const bool in_range =
        point_within(monster->at, foe_at, max_i32(kind->range, kind->keeps_range + 1));
    return intent == INTENT_KITE && in_range ? DIR_NONE : close_in(state, monster, contact);
}

/* Beside a waypoint will do, if somebody is standing on it. */
static void mind_patrol(GameState *state, Actor *monster)
{
    const Level *const level = state->world.level;
    const Point waypoint = level_waypoint(level, monster);
    const int32_t near = level_is_free(level, waypoint, actor_ways(monster)) ? 0 : 1;
    if (point_steps(monster->at, waypoint) <= near && level_pass_waypoint(level, monster))
        reaction_run(state, monster, TRIGGER_REACHED_WAYPOINT, NULL);
}

int32_t monster_walk(GameState *state, Actor *monster, const FoeContact *contact)
{
    const bool patrols = monster->route && monster->orders.tactic == TACTIC_PATROL;
    const int32_t pace = patrols && monster->role ? monster->role->patrol_pace : 100;
    const int32_t usual_ms = max_i32(monster->kind->move_ms * pace / 100, FASTEST_ACTION_MS);
    const Dir dir =
        actor_has(monster, CONDITION_ROOTED) ? DIR_NONE : choose_step(state, monster, contact);
    const bool held_up = dir == DIR_NONE && monster->orders.path.length > 0;
    monster->blocked = (uint8_t)(held_up ? min_i32(monster->blocked + 1, UINT8_MAX) : 0);
    if (dir == DIR_NONE && contact->in_reach) /* cornered */
        return monster_melee(state, monster, contact->in_reach);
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
