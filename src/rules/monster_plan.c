/* A plan becomes a monster's orders, and its reactions hear of what it noticed. */
#include "rules/act.h"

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
    const char *const foe_name = foe && foe->kind ? foe->kind->name : "you";
    message_add(state, TONE_MIND, "On %s, %s %llu%s %s%s%s.",
                state->world.catalog->buckets.at[monster->bucket].id, monster->kind->name,
                (unsigned long long)monster->id.value, plan->heard ? " heard a noise and" : "",
                TACTIC_WORDS[plan->orders.tactic], foe ? ", after " : "", foe ? foe_name : "");
}

static void tell_of_change(GameState *state, const Actor *monster, const Plan *plan)
{
    const bool flees = plan->orders.intent == INTENT_FLEE && monster->orders.intent != INTENT_FLEE;
    const bool wakes = monster->asleep && plan->awake;
    const bool turns = plan->orders.tactic != monster->orders.tactic;
    if (turns && state->summary.wizard &&
        point_steps(monster->at, hero_of(state)->at) <= 4 * HERO_SIGHT_MAX)
        tell_wizard(state, monster, plan);
    if (!(flees || wakes || (turns && plan->orders.tactic == TACTIC_FETCH)) ||
        !hero_sees(state, monster))
        return;
    if (wakes)
        message_add(state, TONE_WARNING, "The %s wakes.", monster->kind->name);
    else
        message_add(state, TONE_PLAIN, "The %s %s.", monster->kind->name,
                    flees ? "turns to flee" : "runs for help");
}

/* A rule that stands instead takes back what the plan made of the news. */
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
    if (monster->told > plan->digested && before.belief.held)
        belief_set(state, monster, before.target, before.belief);
    else if (monster->orders.target.value != before.target.value)
        belief_hold_back(state, monster);
    if (monster->fooled && monster->told <= plan->digested)
        belief_grow_wary(state, monster);
    if (wakes)
        react_to(state, monster, TRIGGER_WOKEN);
    if (plan->heard)
        react_to(state, monster, TRIGGER_HEARD);
    if (plan->spotted)
        react_to(state, monster, TRIGGER_SAW_FOE);
    return true;
}
