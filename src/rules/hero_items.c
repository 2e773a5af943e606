/* Using, throwing and enchanting what is in the pack. */
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/hero.h"

enum { CHARGES_AN_ENCHANT = 3, OVERSHOOT_STEPS = 1 };

static void toggle_equipped(GameState *state, Hero *hero, int32_t slot)
{
    static const EventVerb verbs[2][2] = {{EVENT_READIES, EVENT_PUTS_ON},
                                          {EVENT_PUTS_AWAY, EVENT_TAKES_OFF}};
    const Item *const item = &hero->pack.slots[slot];
    const bool removes = pack_is_equipped(&hero->pack, slot);
    const bool worn = item->kind->type >= ITEM_ARMOUR;
    hero->pack.equipped[item->kind->type] = removes ? NO_SLOT : slot;
    world_refresh_hero(hero);
    appearance_identify(state, item->kind);
    state->sight_stale = true;
    EMIT(state, verbs[removes][worn], &hero->body, .item = item);
}

static int32_t zap(GameState *state, Hero *hero, const Command *command)
{
    Item *const wand = &hero->pack.slots[command->slot];
    const ItemKind *const kind = wand->kind;
    const Cause cause = cause_of(&hero->body);
    const int32_t took = turn_time(hero);
    if (wand->charges == 0)
        return REFUSE(state, hero, EVENT_NO_CHARGE);
    if (!hero_can_aim(state, hero, command->target, appearance_item(state, wand).kind->range))
        return 0;
    wand->charges--;
    appearance_identify(state, kind);
    EMIT(state, EVENT_ZAPS, &hero->body, .item = wand);
    event_cue(state, (Cue){CUE_BOLT, cause.at, command->target, 0, kind->color});
    effect_apply_all(state, kind->effects, &cause, aim_at_cell(state, command->target));
    return took;
}

static int32_t consume(GameState *state, Hero *hero, int32_t slot, EventVerb if_known,
                       EventVerb if_unknown)
{
    Actor *const body = &hero->body;
    const Cause cause = cause_of(body);
    const int32_t took = turn_time(hero);
    const Item used = hero_take_from_pack(state, hero, slot, 1);
    const Phrase seemed = appearance_name(state, &used);
    const EventVerb verb = appearance_identify(state, used.kind) ? if_unknown : if_known;
    EMIT(state, verb, body, .thing = seemed.text, .item = &used);
    effect_apply_all(state, used.kind->effects, &cause, aim_at(body));
    return took;
}

int32_t hero_use(GameState *state, Hero *hero, const Command *command)
{
    static const EventVerb purposes[ITEM_TYPE_COUNT] = {[ITEM_MISSILE] = EVENT_FOR_SHOOTING,
                                                        [ITEM_LURE] = EVENT_FOR_THROWING,
                                                        [ITEM_KEY] = EVENT_FOR_A_LOCK,
                                                        [ITEM_GOLD] = EVENT_FOR_SPENDING,
                                                        [ITEM_RELIC] = EVENT_FOR_CARRYING};
    const Item *const item = hero_chosen_item(state, hero, command);
    if (!item)
        return 0;
    const ItemType type = item->kind->type;
    const int32_t took = turn_time(hero);
    if (item_is_equipment(item->kind)) {
        toggle_equipped(state, hero, command->slot);
        return took;
    }
    if (type == ITEM_WAND)
        return zap(state, hero, command);
    if (type == ITEM_POTION)
        return consume(state, hero, command->slot, EVENT_DRINKS, EVENT_DRINKS_UNKNOWN);
    if (type == ITEM_FOOD)
        return consume(state, hero, command->slot, EVENT_EATS, EVENT_EATS_UNKNOWN);
    if (type != ITEM_SCROLL)
        return REFUSE(state, hero, purposes[type]);
    if (actor_has(&hero->body, CONDITION_BLIND))
        return REFUSE(state, hero, EVENT_READS_BLIND);
    if (actor_has(&hero->body, CONDITION_SILENCED))
        return REFUSE(state, hero, EVENT_READS_SILENCED);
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
    const Item *const bow = pack_launcher(pack, command->slot);
    const Item *const thrown = item->kind->type == ITEM_MISSILE ? item : NULL;
    const int32_t range = pack_range(pack, command->slot, world->catalog);
    const int32_t steps = point_steps(from, command->target);
    const Actor *const mark = level_occupant(world->level, command->target);
    const bool at_someone = thrown && mark && hero_sees(state, hero, mark);
    Missile missile = missile_of_hero(state, hero, bow ? bow : thrown);
    missile.item = hero_take_from_pack(state, hero, command->slot, 1);
    missile_send(state, missile, from, command->target,
                 min_i32(range, steps + (at_someone ? OVERSHOOT_STEPS : 0)));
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
    world_refresh_hero(hero);
    state->sight_stale = true;
    EMIT(state, EVENT_ENCHANTS, &hero->body, .item = item);
    return FREE_ACTION;
}
