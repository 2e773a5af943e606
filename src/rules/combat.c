/* Blows and wounds. */
#include "rules/act.h"

static Fighter fighter_of(const Play *play, const Actor *actor)
{
    const Hero *const hero = &play->world.hero;
    if (actor->kind)
        return fighter_of_monster(actor->kind, &actor->statuses, false);
    return fighter_of_hero(hero->calling, hero->level, &hero->bonus,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Attack blow_of(const Play *play, const Actor *actor)
{
    const Hero *const hero = &play->world.hero;
    const Item *const weapon = pack_equipped(&hero->pack, ITEM_WEAPON);
    const int32_t backstab = world_bonus(&play->world, actor).backstab;
    if (actor->kind)
        return (Attack){fighter_of(play, actor), actor->kind->verb, actor->kind->on_hit,
                        1 + backstab, 100};
    return (Attack){fighter_of(play, actor), "hit", weapon ? weapon->kind->effects : (Effects){0},
                    (weapon ? weapon->kind->ambush : 1) + backstab, 100};
}

/* One that has just been hurt or alarmed knows of its foe, though it has not thought yet. */
bool is_unaware(const Actor *actor)
{
    for (int32_t i = 0; i < actor->senses.count; i++)
        if (actor->senses.at[i].kind == PERCEPT_HURT ||
            (actor->senses.at[i].kind == PERCEPT_ALARM && !actor->asleep))
            return false;
    return actor->kind && (actor->asleep || actor->orders.intent == INTENT_IDLE);
}

static const char *side_name(const Play *play, Side side)
{
    const Faction *const faction = faction_of_side(play->world.catalog, side);
    return faction ? faction->name : "the wild things";
}

static void start_feud(Play *play, const Actor *victim, Side side)
{
    Enmity *const enmity = &play->world.level->enmity;
    const Side own = hero_of(play)->side;
    if (side == victim->side || enmity_between(enmity, side, victim->side))
        return;
    enmity_add(enmity, side, victim->side);
    if (side == own || victim->side == own)
        tell(play, TONE_WARNING, "You have made enemies of %s.",
             side_name(play, side == own ? victim->side : side));
    else if (hero_sees(play, victim))
        tell(play, TONE_GOOD, "A feud breaks out between %s and %s!", side_name(play, side),
             side_name(play, victim->side));
}

static void take_offence(Play *play, Actor *victim, const Doer *doer)
{
    const Actor *const culprit = doer->actor;
    start_feud(play, victim, doer->side);
    if (victim->kind && culprit && is_alive(culprit) && are_enemies(play, victim, culprit))
        senses_add(&victim->senses, (Percept){culprit->id, culprit->at, .kind = PERCEPT_HURT});
}

void provoke(Play *play, Actor *victim, const Doer *doer)
{
    if (!is_alive(victim))
        return;
    take_offence(play, victim, doer);
    monster_wake(play, victim, doer->actor);
}

static Phrase name_of(const Play *play, const Doer *doer)
{
    if (doer->actor)
        return the(play, doer->actor);
    return doer->kind ? phrase("the %s", doer->kind->name) : phrase("something");
}

static bool is_witnessed(const Play *play, const Doer *attacker, const Actor *defender)
{
    return !attacker->kind || actor_is_hero(defender) || hero_sees(play, defender) ||
           (attacker->actor && hero_sees(play, attacker->actor));
}

static void tell_miss(Play *play, const Doer *attacker, const Actor *defender)
{
    /* From an unseen foe it is the only sign of danger, and must stop a journey. */
    const bool ominous =
        actor_is_hero(defender) && !(attacker->actor && hero_sees(play, attacker->actor));
    if (is_witnessed(play, attacker, defender))
        tell(play, ominous ? TONE_WARNING : TONE_PLAIN, "%s %s %s.", name_of(play, attacker).text,
             attacker->kind ? "misses" : "miss", the(play, defender).text);
}

static void follow_through(Play *play, Actor *attacker, Actor *defender, int32_t damage)
{
    const int32_t thorns = world_bonus(&play->world, defender).thorns;
    const Doer pricker = doer_of(defender);
    const int64_t leech = world_bonus(&play->world, attacker).leech;
    heal(attacker, (int32_t)min_i64((damage * leech + 99) / 100, AMOUNT_MAX));
    if (thorns <= 0 || !is_alive(attacker))
        return;
    tell_of(play, attacker, TONE_BAD, phrase("are pricked (%d)", thorns).text,
            phrase("is pricked (%d)", thorns).text);
    wound(play, attacker, thorns, &pricker);
}

bool strike(Play *play, const Doer *attacker, Actor *defender, const Attack *attack)
{
    Rng *const rng = &play->world.rng;
    const Fighter defence = fighter_of(play, defender);
    const bool ambush = is_unaware(defender) && (!attacker->kind || attack->ambush > 1);
    if (attacker->actor && is_alive(attacker->actor))
        statuses_break(play, attacker->actor, ENDS_WHEN_ATTACKING);
    if (!ambush && !attack->cannot_miss &&
        !rng_percent(rng, fighter_hit_percent(&attack->fighter, &defence))) {
        tell_miss(play, attacker, defender);
        provoke(play, defender, attacker);
        make_fight_noise(play, attacker, defender->at);
        return false;
    }
    const int64_t rolled = fighter_roll_damage(&attack->fighter, &defence, rng);
    const int32_t damage = (int32_t)max_i64(
        1, min_i64(rolled * (ambush ? attack->ambush : 1) * attack->percent / 100, AMOUNT_MAX));
    if (is_witnessed(play, attacker, defender))
        tell(play, actor_is_hero(defender) ? TONE_BAD : TONE_PLAIN, "%s %s %s%s (%d).",
             name_of(play, attacker).text, attack->verb, the(play, defender).text,
             ambush ? " unawares" : "", damage);
    wound(play, defender, damage, attacker);
    if (is_alive(defender) || !ambush) /* a clean kill of the unaware is silent */
        make_fight_noise(play, attacker, defender->at);
    effects_apply(play, attack->effects, attacker, aim_at(defender));
    if (attacker->actor && !attack->is_shot)
        follow_through(play, attacker->actor, defender, damage);
    if (attacker->actor)
        react(play, attacker->actor, TRIGGER_HIT, defender);
    return true;
}

static bool is_badly_hurt(const Actor *actor)
{
    return actor->hp * 3 <= actor->max_hp;
}

void wound(Play *play, Actor *victim, int32_t damage, const Doer *doer)
{
    if (!is_alive(victim) || (actor_is_hero(victim) && play->world.hero.immortal))
        return;
    const bool was_hale = !is_badly_hurt(victim);
    victim->hp = max_i32(0, victim->hp - damage);
    if (!is_alive(victim)) {
        start_feud(play, victim, doer->side);
        die(play, victim, doer);
        return;
    }
    if (actor_is_hero(victim) && was_hale && is_badly_hurt(victim))
        tell(play, TONE_WARNING, "You are badly hurt!");
    statuses_break(play, victim, ENDS_WHEN_HURT);
    monster_wake(play, victim, doer->actor);
    if (react(play, victim, TRIGGER_HURT, doer->actor) && is_alive(victim))
        take_offence(play, victim, doer);
}

void heal(Actor *actor, int32_t amount)
{
    if (is_alive(actor) && amount > 0)
        actor->hp = min_i32(actor->max_hp, actor->hp + amount);
}
