/* Reactions: the rules that the data files give a monster, an item or a perk. */
#include "rules/effect.h"
#include "rules/event.h"

enum { REACTION_DEPTH_MAX = 4 };

typedef struct {
    GameState *state;
    Actor *actor, *other;
    Trigger trigger;
} ReactionContext;

static bool holds(const ReactionContext *context, const Reaction *rule)
{
    const Actor *const actor = context->actor;
    const Actor *const other = context->other;
    return rule->on == context->trigger && actor_health_percent(actor) <= rule->below_health &&
           (!rule->within || (other && point_within(actor->at, other->at, rule->within))) &&
           (!rule->has || statuses_include(&actor->statuses, rule->has)) &&
           rng_percent(&context->state->world.rng, rule->chance);
}

static void obey(const ReactionContext *context, const Reaction *rule)
{
    GameState *const state = context->state;
    Actor *const actor = context->actor;
    const Cause cause = cause_of(actor);
    Actor *const foe =
        party_controls(state, actor) ? NULL : world_find(&state->world, actor->orders.target);
    Actor *const target = context->other ? context->other : foe;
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
        if (!able || (actor->spent & mark) || !holds(context, rule))
            continue;
        actor->spent = (uint16_t)(actor->spent | mark);
        obey(context, rule);
        if (rule->instead)
            return false;
    }
    return true;
}

static void run_hero_rules(const ReactionContext *context)
{
    const Hero *const hero = world_sheet(context->actor);
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const Item *const item = pack_equipped(&hero->pack, (ItemType)type);
        if (item)
            run_rules(context, item->kind->reactions, -1);
    }
    for (int32_t i = 0; i < hero->talents.count; i++)
        run_rules(context, hero->talents.at[i].perk->reactions, -1);
}

bool reaction_run(GameState *state, Actor *actor, Trigger trigger, Actor *other)
{
    const ReactionContext context = {state, actor, other, trigger};
    bool natural = true;
    if (state->reaction_depth >= REACTION_DEPTH_MAX)
        return true;
    state->reaction_depth++;
    if (actor_is_hero(actor))
        run_hero_rules(&context);
    else
        natural = (!actor->role || run_rules(&context, actor->role->reactions, 0)) &&
                  run_rules(&context, actor->kind->reactions, REACTIONS_MAX);
    state->reaction_depth--;
    return natural;
}
