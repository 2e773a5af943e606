/* A monster's action: it acts on its belief and its orders, at the same speed at any iq. */
#include "rules/monster.h"
#include "rules/alarm.h"
#include "rules/belief.h"
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/recovery.h"

/* Returns the turns that have passed since its last action. */
static int32_t catch_up(GameState *state, Actor *monster)
{
    int32_t turns = 0;
    for (; monster->upkeep_ms <= state->world.now_ms && is_alive(monster); turns++) {
        monster->upkeep_ms += TURN_MS;
        status_tick(state, monster);
        if (monster->hp < monster->max_hp)
            recovery_heal(state, monster);
        if (is_alive(monster))
            ground_stay(state, monster);
    }
    if (monster->kind->aura && turns > 0 && is_alive(monster) && !monster->asleep &&
        !actor_has(monster, CONDITION_SILENCED | CONDITION_STUNNED))
        status_spread_aura(state, monster, true);
    return turns;
}

bool monster_would_fight(const GameState *state, const Actor *monster, const Actor *other)
{
    if (!other || (actor_is_hero(other) && world_sheet(other)->ignored))
        return false;
    return other->id.value == monster->extras->quarry.value || are_enemies(state, monster, other);
}

/* A hero who stands where a friend is believed to be is fought instead. Otherwise two who kept
 * changing places in a doorway would never be struck. */
static Actor *foe_in_place_of(GameState *state, const Actor *monster, Actor *foe)
{
    const Belief belief = monster->orders.belief;
    if (state->party.count < 2 || !belief.held || !actor_is_hero(foe))
        return foe;
    Actor *const other = level_occupant(state->world.level, belief.at);
    return other && actor_is_hero(other) && monster_would_fight(state, monster, other) ? other
                                                                                       : foe;
}

FoeContact monster_contact(GameState *state, const Actor *monster)
{
    const Belief belief = monster->orders.belief;
    Actor *const target =
        monster->orders.target.value ? world_find(&state->world, monster->orders.target) : NULL;
    if (!monster_would_fight(state, monster, target))
        return (FoeContact){0};
    Actor *const foe = foe_in_place_of(state, monster, target);
    const bool found = belief_covers(belief, foe->at) &&
                       (point_equal(belief.at, foe->at) || rules_can_see(state, monster, foe));
    return (FoeContact){foe, belief.held, found, found ? foe->at : belief.at};
}

/* In a tide, a monster feels a hero for good once one is near or has swayed it. */
static bool feels_hero(const GameState *state, Actor *monster, const Actor *hero)
{
    const Level *const level = state->world.level;
    if (level->region->tide == 0 || level->scene)
        return false;
    if (point_steps(monster->at, hero->at) <= level->region->tide ||
        monster->orders.tactic == TACTIC_SWAYED)
        monster->errand = ERRAND_TIDE;
    return monster->errand == ERRAND_TIDE;
}

/* What it sees changes nothing until its next thought. */
static void watch_for_hero(GameState *state, Actor *monster, int32_t turns)
{
    for (int32_t i = 0; i < state->party.count; i++) {
        const Actor *const hero = &state->world.heroes[i].body;
        if (is_alive(hero) &&
            (feels_hero(state, monster, hero) || rules_can_see(state, monster, hero)) &&
            monster_would_fight(state, monster, hero))
            actor_perceive(monster,
                           (Percept){hero->id, hero->at, .kind = PERCEPT_SAW, .turns = turns});
    }
}

/* A shout costs the monster no action. */
static void call_for_help(GameState *state, Actor *monster)
{
    const Actor *const foe = world_find(&state->world, monster->memory.foe);
    const bool after_hero = foe && actor_is_hero(foe);
    monster->orders.shouts = false;
    EMIT(state, EVENT_SHOUTS, monster, .amount = monster->kind->shouts);
    noise_shout(state, monster, after_hero ? monster->memory.goal : monster->at,
                monster->kind->shouts);
    const bool fetched = (monster->memory.tried & (TRIED_FETCH | TRIED_SHOUT)) == TRIED_FETCH;
    if (after_hero && fetched && !actor_has(monster, CONDITION_SILENCED))
        alarm_note_fetch(state);
}

/* Returns the time that the attack takes, or 0 if it makes none. */
static int32_t attack(GameState *state, Actor *monster, const FoeContact *contact)
{
    const Intent intent = monster->orders.intent;
    int32_t took = 0;
    if (state->world.now_ms < monster->strikes_from_ms)
        return 0;
    if (monster->orders.spell != NO_SPELL)
        took = monster_try_spell(state, monster, contact);
    if (!took && intent != INTENT_FLEE)
        took = monster_try_blow(state, monster, contact);
    if (!took && monster->kind->range && intent != INTENT_FLEE)
        took = monster_try_shot(state, monster, contact);
    return took;
}

/* Returns the time that the action takes. */
static int32_t act(GameState *state, Actor *monster)
{
    const FoeContact contact = monster_contact(state, monster);
    if (monster->winding_up)
        return monster_finish_wind_up(state, monster, &contact);
    int32_t took = monster_leave_hazard(state, monster);
    if (!took && monster->orders.shouts)
        call_for_help(state, monster);
    if (!took && monster->leads && contact.aims &&
        state->world.now_ms >= monster->extras->calls_after_ms)
        belief_call_squad(state, monster);
    if (!took)
        took = attack(state, monster, &contact);
    return took ? took : monster_walk(state, monster, &contact);
}

/* A lurker feels a foe come within reach, and shows itself a turn before it strikes. */
static void lurk(GameState *state, Actor *monster)
{
    const Level *const level = state->world.level;
    for (Dir dir = DIR_N; dir < DIR_NONE && monster->lurking; dir++) {
        const Actor *const other = level_occupant(level, point_step(monster->at, dir));
        if (!monster_would_fight(state, monster, other) ||
            !grid_in_reach(&level->grid, monster->at, other->at))
            continue;
        monster->lurking = monster->asleep = false;
        EMIT(state, EVENT_AMBUSHES, monster);
        belief_tell(state, monster, other->id, (Belief){other->at, true}, PERCEPT_ALARM);
    }
}

void rules_monster_act(GameState *state, Actor *monster)
{
    assert(is_alive(monster) && monster->ready_ms <= state->world.now_ms);
    if (monster->summoned && recovery_has_faded(state, monster)) {
        EMIT(state, EVENT_FADES, monster);
        ground_remove_monster(state, monster);
        return;
    }
    const int32_t turns = catch_up(state, monster);
    if (!is_alive(monster))
        return;
    watch_for_hero(state, monster, turns);
    monster->wrong_footed = false;
    int32_t took = TURN_MS;
    if (!actor_has(monster, CONDITION_STUNNED))
        monster->dazed = 0;
    if (monster->lurking)
        lurk(state, monster);
    else if (!monster->asleep && !actor_has(monster, CONDITION_STUNNED))
        took = act(state, monster);
    if (is_alive(monster))
        level_schedule(state->world.level, monster, ready_after(state, monster, took));
}
