/* Blows and wounds. */
#include "rules/combat.h"
#include "rules/belief.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/monster.h"
#include "rules/move.h"

static Fighter fighter_of(const Actor *actor)
{
    if (!actor_is_hero(actor))
        return actor_fighter(actor, false);
    const Hero *const hero = world_sheet(actor);
    return fighter_of_hero(hero->hero_class, hero->level, &hero->bonus,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Attack combat_blow_of(const Actor *actor)
{
    if (!actor_is_hero(actor))
        return (Attack){fighter_of(actor), actor->kind->verb, actor->kind->on_hit,
                        1 + world_bonus(actor).backstab, 100};
    const Hero *const hero = world_sheet(actor);
    const Item *const weapon = pack_equipped(&hero->pack, ITEM_WEAPON);
    const Strike blow = fighter_hero_blow(hero->hero_class, hero->level, &hero->bonus, weapon);
    return (Attack){blow.fighter, NULL, weapon ? weapon->kind->effects : (Effects){0}, blow.ambush,
                    blow.percent};
}

/* One that has just been hurt or alarmed knows of its foe, though it has not thought yet. */
bool combat_is_unaware(const Actor *actor)
{
    if (actor->wrong_footed)
        return true;
    for (int32_t i = 0; i < actor->senses.count; i++)
        if (actor_percepts(actor)[i].kind == PERCEPT_HURT ||
            (actor_percepts(actor)[i].kind == PERCEPT_ALARM && !actor->asleep))
            return false;
    return !actor_is_hero(actor) && (actor->asleep || actor->orders.intent == INTENT_IDLE);
}

static bool is_cornered(const GameState *state, const Actor *actor)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (move_can_step(state, actor, dir))
            return actor_has(actor, CONDITION_ROOTED);
    return true;
}

bool combat_dares_not_attack(const GameState *state, const Actor *actor)
{
    if (!party_controls(state, actor))
        return actor_has(actor, CONDITION_AFRAID) && actor->orders.intent == INTENT_FLEE;
    return actor_has(actor, CONDITION_CHARMED) ||
           (actor_has(actor, CONDITION_AFRAID) && !is_cornered(state, actor));
}

/* Only a hero is held to account for gas, fire and the like. */
static void start_feud(GameState *state, const Actor *victim, const Cause *cause)
{
    const Side side = cause->blame.source == BLAME_HERO ? cause->blame.side : cause->side;
    Enmity *const enmity = &state->world.level->enmity;
    const Side own = state->party.side;
    if (side == victim->side || enmity_between(enmity, side, victim->side))
        return;
    side_add_enmity(enmity, side, victim->side);
    if (side == own || victim->side == own)
        EMIT(state, EVENT_MAKES_ENEMIES,
             .thing = event_side_name(state, side == own ? victim->side : side));
    else
        EMIT(state, EVENT_FEUD, victim, .thing = event_side_name(state, side),
             .other = event_side_name(state, victim->side));
}

static void take_offence(GameState *state, Actor *victim, const Cause *cause)
{
    const Actor *const culprit = cause->actor;
    start_feud(state, victim, cause);
    if (!party_controls(state, victim) && culprit && is_alive(culprit) &&
        are_enemies(state, victim, culprit))
        belief_tell(state, victim, culprit->id, (Belief){culprit->at, true}, PERCEPT_HURT);
}

void combat_provoke(GameState *state, Actor *victim, const Cause *cause)
{
    if (!is_alive(victim))
        return;
    take_offence(state, victim, cause);
    monster_wake(state, victim, cause->actor);
}

static void follow_through(GameState *state, Actor *attacker, Actor *defender, int32_t damage)
{
    const int32_t thorns = world_bonus(defender).thorns;
    Cause pricker = cause_of(defender);
    pricker.name = KILLER_THORNS;
    const int64_t leech = world_bonus(attacker).leech;
    combat_heal(attacker, (int32_t)min_i64((damage * leech + 99) / 100, AMOUNT_MAX));
    if (thorns <= 0 || !is_alive(attacker) || !is_alive(defender))
        return;
    EMIT(state, EVENT_PRICKED, attacker, .amount = thorns);
    combat_wound(state, attacker, thorns, &pricker);
}

bool combat_strike(GameState *state, const Cause *attacker, Actor *defender, const Attack *attack)
{
    Rng *const rng = &state->world.rng;
    const Fighter defence = fighter_of(defender);
    const bool ambush = combat_is_unaware(defender) && (!attacker->kind || attack->ambush > 1);
    if (attacker->actor && is_alive(attacker->actor))
        status_break(state, attacker->actor, ENDS_WHEN_ATTACKING);
    if (!ambush && !attack->cannot_miss &&
        !rng_percent(rng, fighter_hit_percent(&attack->fighter, &defence))) {
        EMIT(state, EVENT_MISSES, attacker->actor, defender, attacker->kind);
        combat_provoke(state, defender, attacker);
        noise_fight(state, attacker, defender->at);
        return false;
    }
    const int32_t rolled = fighter_roll_damage(&attack->fighter, &defence, rng);
    const int32_t damage =
        fighter_scale_damage(rolled, ambush ? attack->ambush : 1, attack->percent);

    EMIT(state, attack->from_bow ? EVENT_SHOOTS : EVENT_HITS, attacker->actor, defender,
         attacker->kind, .amount = damage, .thing = attack->verb, .extra = ambush);
    defender->wrong_footed &= !ambush;
    combat_wound(state, defender, damage, attacker);
    if (is_alive(defender) || !ambush) /* a clean kill of the unaware is silent */
        noise_fight(state, attacker, defender->at);
    effect_apply_all(state, attack->effects, attacker, aim_at(defender));
    if (attacker->actor && !attack->is_shot)
        follow_through(state, attacker->actor, defender, damage);
    if (attacker->actor)
        reaction_run(state, attacker->actor, TRIGGER_HIT, defender);
    if (attacker->actor && ambush)
        reaction_run(state, attacker->actor, TRIGGER_AMBUSHED, defender);
    return true;
}

static bool is_badly_hurt(const Actor *actor)
{
    return actor->hp * 3 <= actor->max_hp;
}

static void bleed(GameState *state, const Actor *victim)
{
    const Faction *const kin = actor_is_hero(victim) ? NULL : victim->kind->faction;
    const Color *const blood = kin && kin->blood ? kin->blood : state->world.catalog->rules.blood;
    hero_note_stain(state, (Stain){blood, victim->at});
}

void combat_wound(GameState *state, Actor *victim, int32_t damage, const Cause *cause)
{
    if (!is_alive(victim) || party_run_is_over(state) ||
        party_spares(state, cause_blame(state, cause), victim))
        return;
    const bool was_hale = !is_badly_hurt(victim);
    const int32_t least = actor_is_hero(victim) && world_sheet(victim)->immortal ? 1 : 0;
    victim->hp = max_i32(least, victim->hp - damage);
    victim->hurt_ms = state->world.now_ms;
    if (!is_alive(victim) || (damage > 0 && is_badly_hurt(victim)))
        bleed(state, victim);
    if (!is_alive(victim)) {
        start_feud(state, victim, cause);
        death_resolve(state, victim, cause);
        return;
    }
    if (damage > 0 && party_controls(state, victim))
        event_hero_survives(state, victim, cause);
    if (was_hale && is_badly_hurt(victim))
        EMIT(state, EVENT_BADLY_HURT, victim);
    status_break(state, victim, ENDS_WHEN_HURT);
    monster_wake(state, victim, cause->actor);
    if (reaction_run(state, victim, TRIGGER_HURT, cause->actor) && is_alive(victim))
        take_offence(state, victim, cause);
}

void combat_heal(Actor *actor, int32_t amount)
{
    if (is_alive(actor) && amount > 0)
        actor->hp = min_i32(actor->max_hp, actor->hp + amount);
}
