/* A plan becomes a monster's orders, and its reactions hear of what it noticed. */
#include "rules/belief.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/monster.h"

void monster_wake(GameState *state, Actor *monster, Actor *cause)
{
    const bool slept = monster->asleep;
    monster->asleep = monster->lurking = false;
    if (slept)
        reaction_run(state, monster, TRIGGER_WOKEN, cause);
}

static void tell_wizard(GameState *state, const Actor *monster, const Plan *plan)
{
    const Actor *const foe = world_find(&state->world, plan->orders.target);

    EMIT(state, foe ? EVENT_THINKS_OF_FOE : EVENT_THINKS, monster, foe,
         .thing = state->world.catalog->buckets.at[monster->bucket].id,
         .other = TACTIC_WORDS[plan->orders.tactic], .extra = plan->heard);
}

static void tell_of_change(GameState *state, const Actor *monster, const Plan *plan)
{
    const bool flees = plan->orders.intent == INTENT_FLEE && monster->orders.intent != INTENT_FLEE;
    const bool wakes = monster->asleep && plan->awake;
    const bool turns = plan->orders.tactic != monster->orders.tactic;
    if (turns && party_has_wizard(state))
        tell_wizard(state, monster, plan);
    if (wakes)
        EMIT(state, EVENT_WAKES, monster);
    else if (flees)
        EMIT(state, EVENT_FLEES, monster);
    else if (turns && plan->orders.tactic == TACTIC_FETCH)
        EMIT(state, EVENT_FETCHES, monster);
}

/* A reaction marked `instead` undoes the plan's own response to the trigger. */
static void react_to(GameState *state, Actor *monster, Trigger trigger)
{
    const uint32_t epoch = monster->epoch;
    Actor *const foe = world_find(&state->world, monster->orders.target);
    if (is_alive(monster) && !reaction_run(state, monster, trigger, foe) &&
        monster->epoch == epoch) {
        monster->memory = memory_at_peace(&monster->memory);
        monster->orders = ORDERS_NONE;
    }
}

bool rules_adopt(GameState *state, const Plan *plan)
{
    Actor *const monster = level_find(state->world.level, plan->id);
    if (!monster || monster->epoch != plan->epoch)
        return false;
    const bool wakes = monster->asleep && plan->awake;
    const Path path = steer_choose_path(monster, plan);
    const Orders before = monster->orders;
    tell_of_change(state, monster, plan);
    actor_adopt(monster, plan);
    monster->orders.path = path;
    if (monster->senses.told > plan->digested && before.belief.held)
        belief_set(state, monster, before.target, before.belief);
    else if (monster->orders.target.value != before.target.value)
        belief_hold_back(state, monster);
    monster->fooled &= before.tactic != TACTIC_SWAYED; /* nobody learns from a sway */
    if (monster->fooled && monster->senses.told <= plan->digested)
        belief_grow_wary(state, monster);
    if (wakes)
        react_to(state, monster, TRIGGER_WOKEN);
    if (plan->heard)
        react_to(state, monster, TRIGGER_HEARD);
    if (plan->spotted)
        react_to(state, monster, TRIGGER_SAW_FOE);
    Actor *const foe = plan->spotted ? world_find(&state->world, monster->orders.target) : NULL;
    if (foe && is_alive(monster))
        reaction_run(state, foe, TRIGGER_NOTICED, monster);
    return true;
}
