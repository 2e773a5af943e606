/* Blows and wounds. */
#include "rules/act.h"

static Fighter fighter_of(const GameState *state, const Actor *actor)
{
    const Hero *const hero = &state->world.hero;
    if (actor->kind)
        return fighter_of_monster(actor->kind, &actor->statuses, false);
    return fighter_of_hero(hero->hero_class, hero->level, &hero->bonus,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Attack combat_blow_of(const GameState *state, const Actor *actor)
{
    const Hero *const hero = &state->world.hero;
    const Item *const weapon = pack_equipped(&hero->pack, ITEM_WEAPON);
    const int32_t backstab = world_bonus(&state->world, actor).backstab;
    if (actor->kind)
        return (Attack){fighter_of(state, actor), actor->kind->verb, actor->kind->on_hit,
                        1 + backstab, 100};
    return (Attack){fighter_of(state, actor), "hit", weapon ? weapon->kind->effects : (Effects){0},
                    (weapon ? weapon->kind->ambush : 1) + backstab, 100};
}

/* One that has just been hurt or alarmed knows of its foe, though it has not thought yet. */
bool combat_is_unaware(const Actor *actor)
{
    if (actor->wrong_footed)
        return true;
    for (int32_t i = 0; i < actor->senses.count; i++)
        if (actor->senses.at[i].kind == PERCEPT_HURT ||
            (actor->senses.at[i].kind == PERCEPT_ALARM && !actor->asleep))
            return false;
    return actor->kind && (actor->asleep || actor->orders.intent == INTENT_IDLE);
}

static const char *side_name(const GameState *state, Side side)
{
    const Faction *const faction = faction_of_side(state->world.catalog, side);
    return faction ? faction->name : "the wild things";
}

static void start_feud(GameState *state, const Actor *victim, Side side)
{
    Enmity *const enmity = &state->world.level->enmity;
    const Side own = hero_of(state)->side;
    if (side == victim->side || enmity_between(enmity, side, victim->side))
        return;
    side_add_enmity(enmity, side, victim->side);
    if (side == own || victim->side == own)
        message_add(state, TONE_WARNING, "You have made enemies of %s.",
                    side_name(state, side == own ? victim->side : side));
    else if (hero_sees(state, victim))
        message_add(state, TONE_GOOD, "A feud breaks out between %s and %s!",
                    side_name(state, side), side_name(state, victim->side));
}

static void take_offence(GameState *state, Actor *victim, const Cause *cause)
{
    const Actor *const culprit = cause->actor;
    start_feud(state, victim, cause->side);
    if (victim->kind && culprit && is_alive(culprit) && are_enemies(state, victim, culprit))
        belief_tell(state, victim, culprit->id, (Belief){culprit->at, true}, PERCEPT_HURT);
}

void combat_provoke(GameState *state, Actor *victim, const Cause *cause)
{
    if (!is_alive(victim))
        return;
    take_offence(state, victim, cause);
    monster_wake(state, victim, cause->actor);
}

static Phrase name_of(const GameState *state, const Cause *cause)
{
    if (cause->actor)
        return message_noun(state, cause->actor);
    return cause->kind ? phrase("the %s", cause->kind->name) : phrase("something");
}

static bool is_witnessed(const GameState *state, const Cause *attacker, const Actor *defender)
{
    return !attacker->kind || actor_is_hero(defender) || hero_sees(state, defender) ||
           (attacker->actor && hero_sees(state, attacker->actor));
}

static void tell_miss(GameState *state, const Cause *attacker, const Actor *defender)
{
    /* From an unseen foe it is the only sign of danger, and must stop a journey. */
    const bool ominous =
        actor_is_hero(defender) && !(attacker->actor && hero_sees(state, attacker->actor));
    if (is_witnessed(state, attacker, defender))
        message_add(state, ominous ? TONE_WARNING : TONE_PLAIN, "%s %s %s.",
                    name_of(state, attacker).text, attacker->kind ? "misses" : "miss",
                    message_noun(state, defender).text);
}

static void follow_through(GameState *state, Actor *attacker, Actor *defender, int32_t damage)
{
    const int32_t thorns = world_bonus(&state->world, defender).thorns;
    const Cause pricker = cause_of(defender);
    const int64_t leech = world_bonus(&state->world, attacker).leech;
    combat_heal(attacker, (int32_t)min_i64((damage * leech + 99) / 100, AMOUNT_MAX));
    if (thorns <= 0 || !is_alive(attacker))
        return;
    message_about(state, attacker, TONE_BAD, phrase("are pricked (%d)", thorns).text,
                  phrase("is pricked (%d)", thorns).text);
    combat_wound(state, attacker, thorns, &pricker);
}

bool combat_strike(GameState *state, const Cause *attacker, Actor *defender, const Attack *attack)
{
    Rng *const rng = &state->world.rng;
    const Fighter defence = fighter_of(state, defender);
    const bool ambush = combat_is_unaware(defender) && (!attacker->kind || attack->ambush > 1);
    if (attacker->actor && is_alive(attacker->actor))
        status_break(state, attacker->actor, ENDS_WHEN_ATTACKING);
    if (!ambush && !attack->cannot_miss &&
        !rng_percent(rng, fighter_hit_percent(&attack->fighter, &defence))) {
        tell_miss(state, attacker, defender);
        combat_provoke(state, defender, attacker);
        noise_fight(state, attacker, defender->at);
        return false;
    }
    const int64_t rolled = fighter_roll_damage(&attack->fighter, &defence, rng);
    const int32_t damage = (int32_t)max_i64(
        1, min_i64(rolled * (ambush ? attack->ambush : 1) * attack->percent / 100, AMOUNT_MAX));
    if (is_witnessed(state, attacker, defender))
        message_add(state, actor_is_hero(defender) ? TONE_BAD : TONE_PLAIN, "%s %s %s%s (%d).",
                    name_of(state, attacker).text, attack->verb, message_noun(state, defender).text,
                    ambush ? " unawares" : "", damage);
    defender->wrong_footed &= !ambush;
    combat_wound(state, defender, damage, attacker);
    if (is_alive(defender) || !ambush) /* a clean kill of the unaware is silent */
        noise_fight(state, attacker, defender->at);
    effect_apply_all(state, attack->effects, attacker, aim_at(defender));
    if (attacker->actor && !attack->is_shot)
        follow_through(state, attacker->actor, defender, damage);
    if (attacker->actor)
        reaction_run(state, attacker->actor, TRIGGER_HIT, defender);
    return true;
}

static bool is_badly_hurt(const Actor *actor)
{
    return actor->hp * 3 <= actor->max_hp;
}

void combat_wound(GameState *state, Actor *victim, int32_t damage, const Cause *cause)
{
    if (!is_alive(victim) || (actor_is_hero(victim) && state->world.hero.immortal))
        return;
    const bool was_hale = !is_badly_hurt(victim);
    victim->hp = max_i32(0, victim->hp - damage);
    if (!is_alive(victim)) {
        start_feud(state, victim, cause->side);
        death_resolve(state, victim, cause);
        return;
    }
    if (actor_is_hero(victim) && was_hale && is_badly_hurt(victim))
        message_add(state, TONE_WARNING, "You are badly hurt!");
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
