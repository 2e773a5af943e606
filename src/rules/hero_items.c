/* Using, throwing and enchanting what is in the pack. */
#include "player/flight.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"

enum { CHARGES_AN_ENCHANT = 3 };

static void toggle_equipped(GameState *state, Hero *hero, int32_t slot)
{
    static const EventVerb verbs[2][2] = {{EVENT_READIES, EVENT_PUTS_ON},
                                          {EVENT_PUTS_AWAY, EVENT_TAKES_OFF}};
    const Item *const item = &hero->pack.slots[slot];
    const bool removes = pack_is_equipped(&hero->pack, slot);
    const bool worn = item->kind->type >= ITEM_ARMOUR;
    hero->pack.equipped[item->kind->type] = removes ? NO_SLOT : slot;
    ground_refresh(state, &hero->body);
    appearance_identify(state, item->kind);
    state->sight_stale = true;
    EMIT(state, verbs[removes][worn], &hero->body, .item = item);
}

/* An item that was unknown could not be refused, so the hero now learns why it does nothing. One
 * who dares not attack does not do so by accident either. */
static void take_effect(GameState *state, Hero *hero, const ItemKind *kind, Point target,
                        bool was_unknown)
{
    const Effects effects = kind->effects;
    const Cause cause = cause_using(&hero->body, kind);
    if (was_unknown)
        hero_tell_if_in_vain(state, hero, effects, target);
    if (!combat_dares_not_attack(state, &hero->body) || !effect_list_attacks(effects))
        effect_apply_all(state, effects, &cause, hero_aim(state, hero, target));
}

static int32_t zap(GameState *state, Hero *hero, const Command *command)
{
    Item *const wand = &hero->pack.slots[command->slot];
    const ItemKind *const kind = wand->kind;
    const int32_t took = turn_time(hero);
    const bool was_unknown = appearance_identify(state, kind);
    if (wand->charges == 0) {
        EMIT(state, EVENT_ZAPS_EMPTY, &hero->body, .item = wand);
        return took;
    }
    wand->charges--;
    EMIT(state, EVENT_ZAPS, &hero->body, .item = wand);
    event_cue(state, (Cue){CUE_BOLT, hero->body.at, command->target, 1, kind->color});
    take_effect(state, hero, kind, command->target, was_unknown);
    return took;
}

static int32_t consume(GameState *state, Hero *hero, int32_t slot, EventVerb if_known,
                       EventVerb if_unknown)
{
    Actor *const body = &hero->body;
    const int32_t took = turn_time(hero);
    const Item used = hero_take_from_pack(state, hero, slot, 1);
    const Phrase seemed = appearance_name(state, &used);
    const bool was_unknown = appearance_identify(state, used.kind);
    EMIT(state, was_unknown ? if_unknown : if_known, body, .thing = seemed.text, .item = &used);
    take_effect(state, hero, used.kind, body->at, was_unknown);
    return took;
}

int32_t hero_use(GameState *state, Hero *hero, const Command *command)
{
    static const EventVerb purposes[ITEM_TYPE_COUNT] = {
        [ITEM_MISSILE] = EVENT_FOR_SHOOTING, [ITEM_LURE] = EVENT_FOR_THROWING,
        [ITEM_KEY] = EVENT_FOR_A_LOCK,       [ITEM_GOLD] = EVENT_FOR_SPENDING,
        [ITEM_RELIC] = EVENT_FOR_CARRYING,   [ITEM_TALISMAN] = EVENT_WORKS_UNUSED};
    const Item *const item = hero_chosen_item(state, hero, command);
    if (!item)
        return 0;
    const ItemType type = item->kind->type;
    const int32_t took = turn_time(hero);
    if (item_is_equipment(item->kind)) {
        toggle_equipped(state, hero, command->slot);
        return took;
    }
    if (type == ITEM_SCROLL && actor_has(&hero->body, CONDITION_BLIND))
        return REFUSE(state, hero, EVENT_READS_BLIND);
    if (type == ITEM_SCROLL && actor_has(&hero->body, CONDITION_SILENCED))
        return REFUSE(state, hero, EVENT_READS_SILENCED);
    if (hero_refuse_futile(state, hero, command))
        return 0;
    if (type == ITEM_WAND)
        return zap(state, hero, command);
    if (type == ITEM_POTION)
        return consume(state, hero, command->slot, EVENT_DRINKS, EVENT_DRINKS_UNKNOWN);
    if (type == ITEM_FOOD)
        return consume(state, hero, command->slot, EVENT_EATS, EVENT_EATS_UNKNOWN);
    if (type != ITEM_SCROLL)
        return REFUSE(state, hero, purposes[type]);
    return consume(state, hero, command->slot, EVENT_READS, EVENT_READS_UNKNOWN);
}

/* What is thrown comes down where it was aimed, so a stone can be placed. */
int32_t hero_throw(GameState *state, Hero *hero, const Command *command)
{
    World *const world = &state->world;
    const Pack *const pack = &hero->pack;
    const Point from = hero->body.at;
    const Item *const item = hero_chosen_item(state, hero, command);
    if (!item)
        return 0;
    if (!rect_contains(grid_bounds(&world->level->grid), command->target) ||
        point_equal(command->target, from))
        return REFUSE(state, hero, EVENT_BAD_TARGET);
    if (world->level->transients.missile_count == MISSILES_MAX)
        return REFUSE(state, hero, EVENT_AIR_FULL);
    if (hero_refuse_futile(state, hero, command))
        return 0;
    const int32_t range = pack_range(pack, command->slot, world->catalog);
    const int32_t steps = point_steps(from, command->target);
    const Actor *const mark = level_occupant(world->level, command->target);
    const bool at_someone =
        item->kind->type == ITEM_MISSILE && mark && hero_sees(state, hero, mark);
    Missile missile = missile_of_hero(state, hero, pack_shot_means(pack, command->slot));
    missile.item = hero_take_from_pack(state, hero, command->slot, 1);
    missile_send(state, missile, from, command->target,
                 min_i32(range, steps + (at_someone ? FLIGHT_OVERSHOOT : 0)));
    return missile.fighter.attack_ms;
}

int32_t hero_enchant(GameState *state, Hero *hero, const Command *command)
{
    if (hero->enchants == 0)
        return REFUSE(state, hero, EVENT_NO_ENCHANT);
    if (!hero_chosen_item(state, hero, command))
        return 0;
    Item *const item = &hero->pack.slots[command->slot];
    if (!item_takes_enchant(item))
        return REFUSE(state, hero, item->enchant ? EVENT_FULLY_ENCHANTED : EVENT_UNENCHANTABLE);
    hero->enchants--;
    if (item->kind->type == ITEM_WAND)
        item->charges = min_i32(item->charges + CHARGES_AN_ENCHANT, STACK_MAX);
    else
        item->enchant++;
    appearance_identify(state, item->kind);
    ground_refresh(state, &hero->body);
    state->sight_stale = true;
    EMIT(state, EVENT_ENCHANTS, &hero->body, .item = item);
    return FREE_ACTION;
}
