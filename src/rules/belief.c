#include "rules/belief.h"

#include "rules/effect.h"
#include "rules/event.h"
#include "rules/monster.h"
#include "rules/move.h"

/* Only a thought can find a way round, so it goes straight there or not at all. */
static void turn_toward(const GameState *state, Actor *monster, Point at)
{
    Orders *const orders = &monster->orders;
    if (orders->intent == INTENT_IDLE)
        orders->intent = INTENT_ENGAGE;
    else if (orders->intent == INTENT_FLEE || orders_have_own_way(orders))
        return;
    const bool leads_there = orders->path.length > 0 &&
                             point_steps(path_cell(&orders->path, orders->path.length), at) <= 1;
    if (orders->intent == INTENT_ENGAGE)
        orders->tactic = TACTIC_CHASE;
    if (!path_beeline(&state->world.level->grid, actor_ways(monster), monster->at, at,
                      &orders->path) &&
        !leads_there)
        orders->path = (Path){.start = monster->at};
}

void belief_set(GameState *state, Actor *monster, ActorId foe, Belief belief)
{
    monster->orders.target = foe;
    monster->orders.belief = belief;
    turn_toward(state, monster, belief.at);
}

void belief_hold_back(GameState *state, Actor *monster)
{
    const Actor *const foe = world_find(&state->world, monster->orders.target);
    if (foe && party_controls(state, foe))
        monster->strikes_from_ms = party_ready_ms(state) + 1;
}

void belief_tell(GameState *state, Actor *monster, ActorId foe, Belief belief, PerceptKind how)
{
    actor_perceive(monster, (Percept){foe, belief.at, .kind = how});
    if (monster->extras->quarry.value && monster->extras->quarry.value != foe.value &&
        monster->orders.target.value == monster->extras->quarry.value)
        return;
    monster->senses.told = monster->senses.last_number;
    belief_set(state, monster, foe, belief);
    if (how != PERCEPT_HURT && !belief.planted)
        belief_hold_back(state, monster);
}

void belief_fail(GameState *state, Actor *monster)
{
    const Point at = monster->orders.belief.at;
    const bool heavy = (monster->kind->heavy || monster->kind->winds_up) &&
                       !actor_has(monster, CONDITION_ROOTED | CONDITION_STEADFAST);
    const bool carried = heavy && point_steps(monster->at, at) == 1 &&
                         move_can_blunder(state, monster, dir_toward(monster->at, at));
    Actor *const foe = world_find(&state->world, monster->orders.target);
    Actor *const liar = monster->orders.belief.planted ? foe : NULL;
    belief_drop(monster);
    monster->wrong_footed = monster->fooled = true;
    EMIT(state, EVENT_WRONG_FOOTED, monster, .extra = carried);
    if (carried) {
        const Cause feint = liar ? cause_of(liar) : cause_named(NULL, at);
        state->acting = cause_blame(state, &feint);
        move_place(state, monster, at);
        state->acting = NO_BLAME;
    }
    reaction_run(state, monster, TRIGGER_WRONG_FOOTED, NULL);
    if (foe && is_alive(monster))
        reaction_run(state, foe, TRIGGER_OUTWITTED, monster);
}

void belief_grow_wary(GameState *state, Actor *monster)
{
    Level *const level = state->world.level;
    const RuleNumbers *const rules = &state->world.catalog->rules;
    const uint8_t bucket = monster->bucket;
    monster->fooled = false;
    if (state->world.now_ms < monster->extras->wary_after_ms)
        return;
    for (Actor *mate = NULL; (mate = level_next_in_squad(level, monster, mate));) {
        if (mate->side != monster->side)
            continue;
        actor_edit_extras(mate)->wary_after_ms =
            state->world.now_ms + (GameMs)rules->wary_turns * TURN_MS;
        mate->wariness = (uint8_t)min_i32(mate->wariness + 1, rules->wariness_max);
        level_refresh(level, mate);
    }
    if (monster->bucket != bucket)
        EMIT(state, EVENT_GROWS_WARY, monster, .extra = monster->squad != 0);
}

/* A leader points as it shouts, so that even the deaf take its meaning. */
static bool needs_telling(const Actor *leader, const Actor *mate)
{
    const Belief own = leader->orders.belief;
    if (mate->orders.belief.planted && !own.planted)
        return false; /* a feint lasts until its victim thinks, as the player was told */
    return mate != leader && mate->side == leader->side && !mate->lurking &&
           point_within(leader->at, mate->at, leader->kind->shouts) &&
           (own.planted || mate->orders.target.value != leader->orders.target.value ||
            !belief_covers(mate->orders.belief, own.at));
}

void belief_call_squad(GameState *state, Actor *leader)
{
    bool called = false;
    if (!leader->leads || !leader->orders.belief.held || actor_has(leader, CONDITION_SILENCED))
        return;
    const Actor *const foe = world_find(&state->world, leader->orders.target);
    const Belief belief = leader->orders.belief;
    for (Actor *mate = NULL;
         foe && (mate = level_next_in_squad(state->world.level, leader, mate));) {
        if (!needs_telling(leader, mate) ||
            (belief.planted && belief_sees_through(state, mate, foe)))
            continue;
        belief_tell(state, mate, foe->id, belief, PERCEPT_ALARM);
        monster_wake(state, mate, NULL);
        called = true;
    }
    if (!called)
        return;
    actor_edit_extras(leader)->calls_after_ms =
        state->world.now_ms + (GameMs)state->world.catalog->rules.call_turns * TURN_MS;
    EMIT(state, EVENT_CALLS_SQUAD, leader);
}

bool belief_sees_through(const GameState *state, const Actor *monster, const Actor *foe)
{
    return catalog_is_sharp(state->world.catalog, monster->bucket) &&
           rules_can_see(state, monster, foe);
}

void belief_plant(GameState *state, Actor *hunter, const Actor *liar, Point at)
{
    belief_tell(state, hunter, liar->id, (Belief){at, true, true}, PERCEPT_ALARM);
    hunter->fooled = true;
    if (hunter->winding_up && !point_equal(hunter->extras->blow_at, hunter->at) &&
        (hunter->extras->warned_spell != NO_SPELL ||
         grid_in_reach(&state->world.level->grid, hunter->at, at)))
        actor_edit_extras(hunter)->blow_at = at;
    belief_call_squad(state, hunter);
}
