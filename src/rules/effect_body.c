/* Effects on health, statuses and belongings. */
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/hero.h"

void effect_heal(const EffectContext *it)
{
    const int32_t before = it->target->hp;
    combat_heal(it->target, it->amount);
    const int32_t gained = it->target->hp - before;
    if (gained > 0)
        EMIT(it->state, EVENT_HEALS, it->target, .amount = gained);
}

void effect_harm(const EffectContext *it)
{
    EMIT(it->state, EVENT_HURT, it->target, .amount = it->amount);
    combat_wound(it->state, it->target, it->amount, it->cause);
}

void effect_drain(const EffectContext *it)
{
    const int32_t taken = min_i32(it->amount, it->target->hp);
    EMIT(it->state, EVENT_DRAINED, it->target, .amount = it->amount);
    combat_wound(it->state, it->target, it->amount, it->cause);
    if (it->cause->actor)
        combat_heal(it->cause->actor, taken);
}

void effect_strike(const EffectContext *it)
{
    if (!cause_can_attack(it->cause) || it->cause->actor == it->target)
        return;
    Attack blow = combat_blow_of(it->cause->actor);
    blow.percent = it->amount;
    blow.cannot_miss = true;
    combat_strike(it->state, it->cause, it->target, &blow);
}

void effect_shoot(const EffectContext *it)
{
    Actor *const shooter = it->cause->actor;
    if (!cause_can_attack(it->cause) || shooter == it->target)
        return;
    Missile shot = actor_is_hero(shooter)
                       ? missile_of_hero(it->state, world_sheet(shooter),
                                         pack_equipped(&world_sheet(shooter)->pack, ITEM_BOW))
                       : missile_of_monster(shooter);
    shot.percent = it->amount;
    if (!missile_send(it->state, shot, shooter->at, it->at, point_steps(shooter->at, it->at) + 1))
        EMIT(it->state, EVENT_NO_SHOT, shooter);
}

/* A stagger also spoils a blow that was being wound up. */
void effect_stagger(const EffectContext *it)
{
    World *const world = &it->state->world;
    Actor *const target = it->target;
    const GameMs until =
        max_i64(target->ready_ms, world->now_ms) + min_i32(it->amount, EFFECT_STAGGER_MAX_MS);
    if ((target->dazed & DAZED_BY_STAGGER) ||
        until > min_i64(target->upkeep_ms, world->now_ms) + SLOWEST_ACTION_MS)
        return;
    EMIT(it->state, EVENT_REELS, target);
    target->dazed |= DAZED_BY_STAGGER;
    target->winding_up = false;
    if (party_controls(it->state, target))
        target->ready_ms = until;
    else
        level_schedule(world->level, target, until);
}

void effect_die(const EffectContext *it)
{
    combat_wound(it->state, it->target, it->target->hp, it->cause);
}

void effect_feed(const EffectContext *it)
{
    Hero *const hero = world_hero(it->target);
    if (hero)
        hero->food = min_i32(hero->food + it->amount, it->state->world.catalog->rules.food_max);
}

void effect_status(const EffectContext *it)
{
    const StatusKind *const status = it->effect->status;
    const GameMs proof_ms = it->target->extras->dull_proof_ms;
    status_give(it->state, it->target, status, it->amount);
    if (it->cause->actor && it->target->extras->dull_proof_ms != proof_ms)
        reaction_run(it->state, it->cause->actor, TRIGGER_DULLED, it->target);
    /* Only a status that costs health provokes, so the others can be given from hiding. */
    if (status->bonus.health < 0)
        combat_provoke(it->state, it->target, it->cause);
}

void effect_cure(const EffectContext *it)
{
    for (int32_t i = it->target->statuses.count - 1; i >= 0; i--)
        if (it->target->statuses.at[i].kind->harmful)
            status_end(it->state, it->target, i);
}

void effect_vigour(const EffectContext *it)
{
    it->target->max_hp = min_i32(it->target->max_hp + it->amount, AMOUNT_MAX);
    EMIT(it->state, EVENT_HARDENS, it->target);
}

void effect_teach(const EffectContext *it)
{
    if (actor_is_hero(it->target))
        hero_gain_experience(it->state, world_hero(it->target), it->amount);
}

void effect_reveal(const EffectContext *it)
{
    if (!actor_is_hero(it->target))
        return;
    hero_reveal_level(it->state, world_hero(it->target));
    EMIT(it->state, EVENT_MAPS, it->target);
}

void effect_identify(const EffectContext *it)
{
    if (!actor_is_hero(it->target))
        return;
    const Pack *const pack = &world_sheet(it->target)->pack;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (pack->slots[slot].kind && appearance_identify(it->state, pack->slots[slot].kind))
            EMIT(it->state, EVENT_IDENTIFIES, it->target, .item = &pack->slots[slot],
                 .amount = slot);
}

void effect_enchant(const EffectContext *it)
{
    Hero *const hero = world_hero(it->target);
    if (!hero)
        return;
    hero->enchants = min_i32(hero->enchants + it->amount, AMOUNT_MAX);
    EMIT(it->state, EVENT_EARNS_ENCHANT, it->target);
}

void effect_recharge(const EffectContext *it)
{
    Hero *const hero = world_hero(it->target);
    actor_edit_extras(it->target)->spell_ready_ms = 0;
    if (!hero)
        return;
    for (int32_t i = 0; i < hero->talents.count; i++)
        hero->talents.at[i].ready_ms = 0;
    for (Item *item = hero->pack.slots; item < hero->pack.slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->type == ITEM_WAND)
            item->charges = min_i32(item->charges + it->amount, STACK_MAX);
    EMIT(it->state, EVENT_RECHARGES, it->target);
}

/* A thief never takes what is equipped, a key or a relic. */
static int32_t slot_to_steal(GameState *state, const Pack *pack)
{
    int32_t chosen = NO_SLOT;
    for (int32_t slot = 0, found = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (kind && kind->type < ITEM_KEY && !pack_is_equipped(pack, slot) &&
            rng_below(&state->world.rng, ++found) == 0)
            chosen = slot;
    }
    return chosen;
}

void effect_steal(const EffectContext *it)
{
    Actor *const thief = it->cause->actor;
    Hero *const victim = world_hero(it->target);
    if (!thief || actor_is_hero(thief) || !is_alive(thief) || thief->extras->loot.kind || !victim)
        return;
    const int32_t slot = slot_to_steal(it->state, &victim->pack);
    if (slot == NO_SLOT)
        return;
    actor_edit_extras(thief)->loot = hero_take_from_pack(it->state, victim, slot, 1);
    EMIT(it->state, EVENT_STEALS, thief, it->target, .item = &thief->extras->loot);
}
