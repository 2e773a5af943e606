/* Reactions: the rules that the data files give a monster, an item or a perk. */
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/wiring.h"

enum { REACTION_DEPTH_MAX = 4 };

typedef struct {
    GameState *state;
    Actor *actor, *other;
    Trigger trigger;
    const ItemKind *item; /* of a hero: the item or the perk whose rules are being run */
    const char *perk;
} ReactionContext;

static uint32_t mind_of(const Actor *actor)
{
    return actor && !actor_is_hero(actor)
               ? kinds_mind(actor->orders.intent, actor->bucket, actor->leads)
               : 0;
}

/* Whether all of a rule's effects would fall on one who has died. */
static bool is_too_late(const Reaction *rule, const Actor *other)
{
    for (int32_t i = 0; i < rule->effects.count; i++)
        if (rule->effects.at[i].on != ON_TARGET || effect_acts_on_place(rule->effects.at[i].does))
            return false;
    return other && !is_alive(other);
}

static bool holds(const ReactionContext *context, const Reaction *rule)
{
    const Actor *const actor = context->actor;
    const Actor *const other = context->other;
    return rule->on == context->trigger && actor_health_percent(actor) <= rule->below_health &&
           (!rule->mind || (rule->mind & mind_of(other))) &&
           (!rule->gold || (actor_is_hero(actor) && world_sheet(actor)->gold >= rule->gold &&
                            !is_too_late(rule, other))) &&
           (!rule->within ||
            (other && effect_in_range(context->state, actor->at, other->at, rule->within))) &&
           !(is_alive(actor) && combat_dares_not_attack(context->state, actor) &&
             effect_list_attacks(rule->effects)) &&
           (!rule->has || actor_find_status(actor, rule->has)) &&
           rng_percent(&context->state->world.rng, rule->chance);
}

static void obey(const ReactionContext *context, const Reaction *rule)
{
    GameState *const state = context->state;
    Actor *const actor = context->actor;
    Cause cause = cause_using(actor, context->item);
    cause.name = context->perk;
    Actor *const foe =
        party_controls(state, actor) ? NULL : world_find(&state->world, actor->orders.target);
    Actor *const target = context->other ? context->other : foe;
    if (rule->gold)
        world_hero(actor)->gold -= rule->gold;
    if (*rule->says)
        EMIT(state, EVENT_REACTS, actor, .thing = rule->says);
    effect_apply_all(state, rule->effects, &cause,
                     target ? aim_at(target) : (Aim){NULL, actor->at});
}

/* `first_bit` is where these rules' marks begin in `spent`, or -1 if they leave none. */
static bool run_rules(const ReactionContext *context, Reactions rules, int32_t first_bit)
{
    Actor *const actor = context->actor;
    for (int32_t i = 0; i < rules.count; i++) {
        const Reaction *const rule = &rules.at[i];
        const uint32_t mark = rule->once && first_bit >= 0 ? 1U << (first_bit + i) : 0;
        const bool able = is_alive(actor) || context->trigger == TRIGGER_DIED;
        if (!able || (actor->extras->spent & mark) || !holds(context, rule))
            continue;
        if (mark)
            actor_edit_extras(actor)->spent = (uint16_t)(actor->extras->spent | mark);
        obey(context, rule);
        if (rule->instead)
            return false;
    }
    return true;
}

static void run_hero_rules(ReactionContext context)
{
    const Hero *const hero = world_sheet(context.actor);
    const ActiveItems active = pack_active(&hero->pack);
    for (int32_t i = 0; i < active.count; i++) {
        context.item = active.at[i]->kind;
        if (context.item)
            run_rules(&context, context.item->reactions, -1);
    }
    context.item = NULL;
    for (int32_t i = 0; i < hero->talents.count; i++) {
        context.perk = hero->talents.at[i].perk->name;
        run_rules(&context, hero->talents.at[i].perk->reactions, -1);
    }
}

bool reaction_run(GameState *state, Actor *actor, Trigger trigger, Actor *other)
{
    return reaction_run_at(state, actor, trigger, other, actor->at);
}

bool reaction_run_at(GameState *state, Actor *actor, Trigger trigger, Actor *other, Point at)
{
    const ReactionContext context = {state, actor, other, trigger};
    bool natural = true;
    wiring_notice(state, (Occurrence){trigger, actor, other, at});
    /* A death happens only once, and its reaction may hold a reward. */
    if (state->reaction_depth >= REACTION_DEPTH_MAX && trigger != TRIGGER_DIED)
        return true;
    state->reaction_depth++;
    if (actor_is_hero(actor))
        run_hero_rules(context);
    else
        natural =
            (!actor->extras->role || run_rules(&context, actor->extras->role->reactions, 0)) &&
            run_rules(&context, actor->kind->reactions, REACTIONS_MAX);
    state->reaction_depth--;
    return natural;
}
