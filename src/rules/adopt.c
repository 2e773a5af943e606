/* A plan becomes a monster's orders, and its reactions hear of what it noticed. */
#include "rules/act.h"

void monster_wake(Play *play, Actor *monster, Actor *cause)
{
    const bool slept = monster->asleep;
    monster->asleep = monster->lurking = false;
    if (slept)
        react(play, monster, TRIGGER_WOKEN, cause);
}

static void tell_wizard(Play *play, const Actor *monster, const Plan *plan)
{
    const Actor *const foe = world_find(&play->world, plan->orders.target);
    const char *const foe_name = foe && foe->kind ? foe->kind->name : "you";
    tell(play, TONE_MIND, "On %s, %s %llu%s %s%s%s.",
         play->world.catalog->buckets.at[monster->bucket].id, monster->kind->name,
         (unsigned long long)monster->id.value, plan->heard ? " heard a noise and" : "",
         TACTIC_WORDS[plan->orders.tactic], foe ? ", after " : "", foe ? foe_name : "");
}

static void tell_of_change(Play *play, const Actor *monster, const Plan *plan)
{
    const bool flees = plan->orders.intent == INTENT_FLEE && monster->orders.intent != INTENT_FLEE;
    const bool wakes = monster->asleep && plan->awake;
    const bool turns = plan->orders.tactic != monster->orders.tactic;
    if (turns && play->summary.wizard &&
        point_steps(monster->at, hero_of(play)->at) <= 4 * HERO_SIGHT_MAX)
        tell_wizard(play, monster, plan);
    if (!(flees || wakes || (turns && plan->orders.tactic == TACTIC_FETCH)) ||
        !hero_sees(play, monster))
        return;
    if (wakes)
        tell(play, TONE_WARNING, "The %s wakes.", monster->kind->name);
    else
        tell(play, TONE_PLAIN, "The %s %s.", monster->kind->name,
             flees ? "turns to flee" : "runs for help");
}

/* A rule that stands instead takes back what the plan made of the news. */
static void react_to(Play *play, Actor *monster, Trigger trigger)
{
    const uint32_t epoch = monster->epoch;
    Actor *const foe = world_find(&play->world, monster->orders.target);
    if (is_alive(monster) && !react(play, monster, trigger, foe) && monster->epoch == epoch) {
        monster->memory = memory_at_peace(&monster->memory);
        monster->orders = ORDERS_NONE;
    }
}

bool rules_adopt(Play *play, const Plan *plan)
{
    Actor *const monster = level_find(play->world.level, plan->id);
    if (!monster || monster->epoch != plan->epoch)
        return false;
    const bool wakes = monster->asleep && plan->awake;
    const Path path = steer_choose_path(monster, plan);
    tell_of_change(play, monster, plan);
    actor_adopt(monster, plan);
    monster->orders.path = path;
    if (wakes)
        react_to(play, monster, TRIGGER_WOKEN);
    if (plan->heard)
        react_to(play, monster, TRIGGER_HEARD);
    if (plan->spotted)
        react_to(play, monster, TRIGGER_SAW_FOE);
    return true;
}
