/* A monster's action: its reflexes, which are the same at every iq, and then its orders. */
#include "rules/monster.h"
#include "rules/combat.h"
#include "rules/event.h"
#include "rules/ground.h"

/* Returns the turns that have passed since its last action. */
static int32_t catch_up(GameState *state, Actor *monster)
{
    int32_t turns = 0;
    for (; monster->upkeep_ms <= state->world.now_ms && is_alive(monster); turns++) {
        monster->upkeep_ms += TURN_MS;
        status_tick(state, monster);
        if (is_alive(monster))
            ground_stay(state, monster);
    }
    if (monster->kind->aura && turns > 0 && is_alive(monster) && !monster->asleep &&
        !actor_has(monster, CONDITION_SILENCED | CONDITION_STUNNED))
        status_spread_aura(state, monster, true);
    return turns;
}

static bool would_fight(const GameState *state, const Actor *monster, const Actor *other)
{
    if (!other || (actor_is_hero(other) && world_sheet(other)->ignored))
        return false;
    return other->id.value == monster->quarry.value || are_enemies(state, monster, other);
}

/* One that does not know that the hero is there can brush past the invisible, and the stealthy. */
static bool overlooks_hero(GameState *state, const Actor *monster, const Actor *hero)
{
    const int32_t stealth = world_sheet(hero)->bonus.stealth;
    return combat_is_unaware(monster) &&
           (actor_is_concealed(hero) || (stealth > 0 && rng_percent(&state->world.rng, stealth)));
}

static Actor *enemy_in_reach(GameState *state, const Actor *monster, Actor *foe, Actor *hero)
{
    const Level *const level = state->world.level;
    if (foe && grid_in_reach(&level->grid, monster->at, foe->at))
        return foe;
    if (grid_in_reach(&level->grid, monster->at, hero->at) && would_fight(state, monster, hero) &&
        !overlooks_hero(state, monster, hero))
        return hero;
    const bool at_war =
        (level->enmity.hates[monster->side] & level->sides_met) || monster->quarry.value;
    for (Dir dir = DIR_N; dir < DIR_NONE && at_war; dir++) {
        Actor *const other = level_occupant(level, point_step(monster->at, dir));
        if (other != hero && would_fight(state, monster, other) &&
            grid_in_reach(&level->grid, monster->at, other->at))
            return other;
    }
    return NULL;
}

static FoeContact find_contact(GameState *state, Actor *monster, int32_t turns)
{
    Actor *const hero = party_nearest(state, monster->at);
    const bool sees_hero = rules_can_see(state, monster, hero) && would_fight(state, monster, hero);
    Actor *foe =
        monster->orders.target.value ? world_find(&state->world, monster->orders.target) : NULL;
    foe = would_fight(state, monster, foe) ? foe : NULL;
    if (sees_hero)
        senses_add(&monster->senses,
                   (Percept){hero->id, hero->at, .kind = PERCEPT_SAW, .turns = turns});
    return (FoeContact){foe, foe == hero ? sees_hero : foe && rules_can_see(state, monster, foe),
                        enemy_in_reach(state, monster, foe, hero)};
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
}

/* Returns the time that the action takes. */
static int32_t act(GameState *state, Actor *monster, const FoeContact *contact)
{
    const Intent intent = monster->orders.intent;
    if (monster->winding_up)
        return monster_finish_wind_up(state, monster);
    int32_t took = monster_leave_hazard(state, monster);
    if (!took && monster->orders.shouts)
        call_for_help(state, monster);
    if (!took && monster->orders.spell != NO_SPELL)
        took = monster_try_spell(state, monster, contact);
    if (!took && contact->in_reach && intent != INTENT_FLEE)
        took = monster_melee(state, monster, contact->in_reach);
    if (!took && monster->kind->range && (intent == INTENT_ENGAGE || intent == INTENT_KITE))
        took = monster_try_shot(state, monster, contact);
    return took ? took : monster_walk(state, monster, contact);
}

/* A lurker shows itself a turn before it strikes. */
static void spring_ambush(GameState *state, Actor *monster)
{
    monster->lurking = monster->asleep = false;
    EMIT(state, EVENT_AMBUSHES, monster);
}

void rules_monster_act(GameState *state, Actor *monster)
{
    assert(is_alive(monster) && monster->ready_ms <= state->world.now_ms);
    const int32_t turns = catch_up(state, monster);
    if (!is_alive(monster))
        return;
    const FoeContact contact = find_contact(state, monster, turns);
    int32_t took = TURN_MS;
    if (!actor_has(monster, CONDITION_STUNNED))
        monster->dazed = 0;
    if (monster->lurking && contact.in_reach)
        spring_ambush(state, monster);
    else if (!monster->asleep && !monster->lurking && !actor_has(monster, CONDITION_STUNNED))
        took = act(state, monster, &contact);
    if (is_alive(monster))
        level_schedule(state->world.level, monster, ready_after(state, monster, took));
}
