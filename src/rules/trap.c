/* Traps: whom they catch, and how the hero comes to know of them. */
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"

enum { TRAP_NOTICE_STEPS = 3 };

static void remove_trap(GameState *state, const Trap *trap)
{
    Traps *const traps = &state->world.level->traps;
    VEC_REMOVE(traps, (int32_t)(trap - traps->at));
    state->sight_stale = true;
}

/* An idle monster avoids its level's traps, unless it is confused or pushed. */
static bool springs(GameState *state, const Trap *trap, const Actor *actor, bool by_choice)
{
    if (trap->of_hero)
        return actor->side != state->party.side;
    return party_controls(state, actor) || !by_choice || actor->orders.intent != INTENT_IDLE ||
           actor_has(actor, CONDITION_CONFUSED);
}

/* `actor` is whoever stands on it, or NULL. */
static void set_off(GameState *state, Trap *found, Actor *actor, Blame blame)
{
    const Trap trap = *found;
    const Phrase name = catalog_trap_name(trap.kind);
    const Blame setter = {.source = BLAME_HERO, .side = state->party.side};
    const Blame pusher = blame_or(blame, blame_trap(state->world.catalog, trap.kind));
    Cause cause = cause_blamed(name.text, trap.at, trap.of_hero ? setter : pusher);
    cause.side = trap.of_hero ? state->party.side : cause.side;
    if (party_sees_cell(state, trap.at)) {
        EMIT(state, EVENT_TRAP_SPRINGS, actor, .at = trap.at, .thing = trap.kind->says);
        found->known = state->sight_stale = true;
    }
    if (trap.kind->once || trap.of_hero)
        remove_trap(state, found);
    effect_apply_all(state, trap.kind->effects, &cause, (Aim){actor, trap.at});
}

void trap_spring(GameState *state, Actor *actor, bool by_choice)
{
    Trap *const found = ground_find_trap(&state->world.level->traps, actor->at);
    if (found && springs(state, found, actor, by_choice))
        set_off(state, found, actor, actor->blame);
}

void trap_jolt(GameState *state, Point at, Blame blame)
{
    Trap *const found = ground_find_trap(&state->world.level->traps, at);
    if (found && found->kind->touchy)
        set_off(state, found, level_occupant(state->world.level, at), blame);
}

/* A hero notices traps by chance each turn, so there is no search command. */
void trap_notice(GameState *state, const Hero *hero)
{
    const Traps *const traps = &state->world.level->traps;
    for (int32_t i = 0; i < traps->count; i++) {
        Trap *const trap = &traps->at[i];
        if (trap->known || point_steps(trap->at, hero->body.at) > TRAP_NOTICE_STEPS ||
            !hero_sees_cell(state, hero, trap->at) ||
            !rng_percent(&state->world.rng, state->world.catalog->rules.trap_notice))
            continue;
        trap->known = state->sight_stale = true;
        EMIT(state, EVENT_SPOTS_TRAP, &hero->body, .thing = catalog_trap_name(trap->kind).text);
    }
}
