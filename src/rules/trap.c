/* Traps: whom they catch, and how the hero comes to know of them. */
#include "rules/act.h"

enum { TRAP_NOTICE_STEPS = 3 };

static void remove_trap(Play *play, const Trap *trap)
{
    Traps *const traps = &play->world.level->traps;
    VEC_REMOVE(traps, (int32_t)(trap - traps->at));
    play->sight_stale = true;
}

/* Monsters know their own floors, and forget them only in the heat of a chase. */
static bool springs(Play *play, const Trap *trap, const Actor *actor, bool by_choice)
{
    if (trap->of_hero)
        return actor->side != hero_of(play)->side;
    return actor_is_hero(actor) || !by_choice || actor->orders.intent != INTENT_IDLE ||
           actor_has(actor, CONDITION_CONFUSED);
}

void spring_trap(Play *play, Actor *actor, bool by_choice)
{
    Trap *const found = traps_find(&play->world.level->traps, actor->at);
    if (!found || !springs(play, found, actor, by_choice))
        return;
    const Trap trap = *found;
    const Phrase name = catalog_trap_name(trap.kind);
    Doer doer = doer_named(name.text, trap.at);
    doer.side = trap.of_hero ? hero_of(play)->side : doer.side;
    if (hero_sees_cell(play, trap.at)) {
        tell(play, actor_is_hero(actor) ? TONE_BAD : TONE_PLAIN, "%s", trap.kind->says);
        found->known = play->sight_stale = true;
    }
    if (trap.kind->once || trap.of_hero)
        remove_trap(play, found);
    effects_apply(play, trap.kind->effects, &doer, aim_at(actor));
}

/* Without a command for it, so that there is no searching to do. */
void notice_traps(Play *play)
{
    const Traps *const traps = &play->world.level->traps;
    for (int32_t i = 0; i < traps->count; i++) {
        Trap *const trap = &traps->at[i];
        if (trap->known || point_steps(trap->at, hero_of(play)->at) > TRAP_NOTICE_STEPS ||
            !hero_sees_cell(play, trap->at) ||
            !rng_percent(&play->world.rng, play->world.catalog->rules.trap_notice))
            continue;
        trap->known = play->sight_stale = true;
        tell(play, TONE_WARNING, "You spot %s.", catalog_trap_name(trap->kind).text);
    }
}
