/* Effects on health, statuses and belongings. */
#include "rules/casting.h"

enum { STAGGER_MAX_MS = 4 * TURN_MS };

void effect_heal(const Casting *it)
{
    const int32_t before = it->target->hp;
    heal(it->target, it->amount);
    const int32_t gained = it->target->hp - before;
    if (gained > 0)
        tell_of(it->play, it->target, TONE_GOOD, phrase("heal (%d)", gained).text,
                phrase("heals (%d)", gained).text);
}

void effect_harm(const Casting *it)
{
    tell_of(it->play, it->target, TONE_BAD, phrase("are hurt (%d)", it->amount).text,
            phrase("is hurt (%d)", it->amount).text);
    wound(it->play, it->target, it->amount, it->doer);
}

void effect_drain(const Casting *it)
{
    const int32_t taken = min_i32(it->amount, it->target->hp);
    tell_of(it->play, it->target, TONE_BAD, phrase("are drained (%d)", it->amount).text,
            phrase("is drained (%d)", it->amount).text);
    wound(it->play, it->target, it->amount, it->doer);
    if (it->doer->actor)
        heal(it->doer->actor, taken);
}

void effect_strike(const Casting *it)
{
    if (!it->doer->actor || it->doer->actor == it->target)
        return;
    Attack blow = blow_of(it->play, it->doer->actor);
    blow.percent = it->amount;
    blow.cannot_miss = true;
    strike(it->play, it->doer, it->target, &blow);
}

void effect_shoot(const Casting *it)
{
    Actor *const shooter = it->doer->actor;
    const Pack *const pack = &it->play->world.hero.pack;
    if (!shooter || shooter == it->target)
        return;
    Missile shot = shooter->kind ? shot_of_monster(shooter)
                                 : shot_of_hero(it->play, pack_equipped(pack, ITEM_BOW));
    shot.percent = it->amount;
    missile_send(it->play, shot, shooter->at, it->at, point_steps(shooter->at, it->at) + 1);
}

/* It spoils a blow that was being wound up. */
void effect_stagger(const Casting *it)
{
    World *const world = &it->play->world;
    Actor *const target = it->target;
    const GameMs until =
        max_i64(target->ready_ms, world->now_ms) + min_i32(it->amount, STAGGER_MAX_MS);
    if ((target->dazed & DAZED_BY_STAGGER) ||
        until > min_i64(target->upkeep_ms, world->now_ms) + SLOWEST_ACTION_MS)
        return;
    tell_of(it->play, target, TONE_BAD, "reel", "reels");
    target->dazed |= DAZED_BY_STAGGER;
    target->winding_up = false;
    if (actor_is_hero(target))
        target->ready_ms = until;
    else
        level_book(world->level, target, until);
}

void effect_die(const Casting *it)
{
    wound(it->play, it->target, it->target->hp, it->doer);
}

void effect_feed(const Casting *it)
{
    Hero *const hero = &it->play->world.hero;
    if (actor_is_hero(it->target))
        hero->food = min_i32(hero->food + it->amount, it->play->world.catalog->rules.food_max);
}

void effect_status(const Casting *it)
{
    const StatusKind *const status = it->effect->status;
    status_give(it->play, it->target, status, it->amount);
    /* What only clouds the mind goes unnoticed, so it can be done from hiding. */
    if (status->bonus.health < 0)
        provoke(it->play, it->target, it->doer);
}

void effect_cure(const Casting *it)
{
    for (int32_t i = it->target->statuses.count - 1; i >= 0; i--)
        if (it->target->statuses.at[i].kind->harmful)
            status_end(it->play, it->target, i);
}

void effect_vigour(const Casting *it)
{
    it->target->max_hp = min_i32(it->target->max_hp + it->amount, AMOUNT_MAX);
    tell_of(it->play, it->target, TONE_GOOD, "feel hardier", "swells");
}

void effect_teach(const Casting *it)
{
    if (actor_is_hero(it->target))
        gain_experience(it->play, it->amount);
}

void effect_reveal(const Casting *it)
{
    if (!actor_is_hero(it->target))
        return;
    chart_whole_level(it->play);
    tell(it->play, TONE_GOOD, "The level takes shape in your mind.");
}

void effect_identify(const Casting *it)
{
    const Pack *const pack = &it->play->world.hero.pack;
    for (int32_t slot = 0; slot < PACK_SLOTS && actor_is_hero(it->target); slot++)
        if (pack->slots[slot].kind && identify(it->play, pack->slots[slot].kind))
            tell(it->play, TONE_GOOD, "You carry %s (%c).", item_name(&pack->slots[slot]).text,
                 'a' + slot);
}

void effect_enchant(const Casting *it)
{
    Hero *const hero = &it->play->world.hero;
    if (!actor_is_hero(it->target))
        return;
    hero->enchants = min_i32(hero->enchants + it->amount, AMOUNT_MAX);
    tell(it->play, TONE_GOOD, "Power gathers in your hands, to bestow on what you choose.");
}

void effect_recharge(const Casting *it)
{
    Hero *const hero = &it->play->world.hero;
    it->target->spell_ready_ms = 0;
    if (!actor_is_hero(it->target))
        return;
    for (int32_t i = 0; i < hero->talents.count; i++)
        hero->talents.at[i].ready_ms = 0;
    for (Item *item = hero->pack.slots; item < hero->pack.slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->type == ITEM_WAND)
            item->charges = min_i32(item->charges + it->amount, STACK_MAX);
    tell(it->play, TONE_GOOD, "Your powers are renewed.");
}

/* Never what is in use, nor what the way on depends on. */
static int32_t slot_to_steal(Play *play)
{
    const Pack *const pack = &play->world.hero.pack;
    int32_t chosen = NO_SLOT;
    for (int32_t slot = 0, found = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (kind && kind->type < ITEM_KEY && !pack_is_equipped(pack, slot) &&
            rng_below(&play->world.rng, ++found) == 0)
            chosen = slot;
    }
    return chosen;
}

void effect_steal(const Casting *it)
{
    Actor *const thief = it->doer->actor;
    if (!thief || !thief->kind || !is_alive(thief) || thief->loot.kind || it->target->kind)
        return;
    const int32_t slot = slot_to_steal(it->play);
    if (slot == NO_SLOT)
        return;
    thief->loot = take_from_pack(it->play, slot, 1);
    tell(it->play, TONE_BAD, "%s steals %s!", the(it->play, thief).text,
         seeming_name(it->play, &thief->loot).text);
}
