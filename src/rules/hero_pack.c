/* Picking up, buying and dropping. */
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"
#include "rules/wiring.h"

const Item *hero_chosen_item(GameState *state, Hero *hero, const Command *command)
{
    const Pack *const pack = &hero->pack;
    if (command->slot >= 0 && command->slot < PACK_SLOTS && pack->slots[command->slot].kind)
        return &pack->slots[command->slot];
    REFUSE(state, hero, EVENT_NOT_CARRIED);
    return NULL;
}

Item hero_take_from_pack(GameState *state, Hero *hero, int32_t slot, int32_t count)
{
    assert(count >= 1 && count <= hero->pack.slots[slot].count);
    const bool splits = hero->pack.slots[slot].count > count;
    Item taken = pack_take(&hero->pack, slot, count);
    if (splits)
        taken.id = world_new_item(&state->world, taken.kind, count).id;
    ground_refresh(state, &hero->body);
    state->sight_stale = true;
    return taken;
}

static void take_relic(GameState *state, Hero *hero, const Item *relic)
{
    const Cause cause = cause_using(&hero->body, relic->kind);
    EMIT(state, EVENT_TOOK_RELIC, &hero->body, .thing = item_name(relic).text);
    const Perk *const perk = relic->kind->teaches;
    if (perk && !talents_rank(&hero->talents, perk) && hero->talents.count < TALENTS_MAX) {
        world_take_perk(hero, perk);
        EMIT(state, EVENT_LEARNS, &hero->body, .thing = perk->name);
    }
    effect_apply_all(state, relic->kind->effects, &cause, aim_at(&hero->body));
}

/* A hoard's worth follows the depth, not the hero, so that a hero who is behind gains on it. */
static void take_hoard(GameState *state, Hero *hero, const ItemKind *kind)
{
    const Catalog *const catalog = state->world.catalog;
    const int32_t depth = state->world.level->depth;
    const int64_t span =
        fighter_experience_for(catalog, depth) - fighter_experience_for(catalog, depth - 1);
    const int32_t amount = (int32_t)min_i64((span * kind->experience + 99) / 100, AMOUNT_MAX);
    EMIT(state, EVENT_TAKES_HOARD, &hero->body, .amount = amount);
    for (int32_t i = 0; i < state->party.count; i++)
        hero_gain_experience(state, state->party.players[i].hero, amount);
}

/* The party saw where the others lay, and knows that they are gone. */
static void withdraw_offers(FloorItems *items)
{
    for (int32_t i = items->count - 1; i >= 0; i--)
        if (items->at[i].offered)
            VEC_REMOVE(items, i);
}

static void take_talisman(GameState *state, Hero *hero, const FloorItem *lying)
{
    ground_refresh(state, &hero->body);
    if (!lying->unwanted)
        EMIT(state, EVENT_TOOK_RELIC, &hero->body, .thing = item_name(&lying->item).text);
    if (!lying->offered)
        return;
    withdraw_offers(&state->world.level->items);
    withdraw_offers(&state->party.known_maps[state->world.level->depth].items);
    EMIT(state, EVENT_OFFER_ENDS, &hero->body);
}

static bool pick_up(GameState *state, Hero *hero, int32_t index)
{
    FloorItems *const items = &state->world.level->items;
    const FloorItem lying = items->at[index];
    const ItemType type = lying.item.kind->type;
    const int32_t slot = type == ITEM_GOLD ? 0 : pack_add(&hero->pack, &lying.item);
    if (slot == NO_SLOT)
        return false;
    VEC_REMOVE(items, index);
    state->sight_stale = true;
    wiring_notice(state, (Occurrence){TRIGGER_TAKEN, .by = &hero->body, .at = lying.at});
    hero->gold = clamp_i32(hero->gold - lying.price + (type == ITEM_GOLD ? lying.item.count : 0), 0,
                           AMOUNT_MAX);
    if (lying.price)
        appearance_identify(state, lying.item.kind);
    const EventVerb takes = type == ITEM_RELIC ? EVENT_TAKES_RELIC : EVENT_TAKES;
    const EventVerb buys = type == ITEM_RELIC ? EVENT_BUYS_RELIC : EVENT_BUYS;
    EMIT(state, lying.price && type != ITEM_GOLD ? buys : takes, &hero->body, .item = &lying.item,
         .amount = slot, .extra = type != ITEM_GOLD);
    Summary *const summary = &party_player(state, &hero->body)->summary;
    if (type == ITEM_GOLD)
        summary->gold_found = min_i32(summary->gold_found + lying.item.count, AMOUNT_MAX);
    if (type == ITEM_TALISMAN)
        take_talisman(state, hero, &lying);
    if (type == ITEM_GOLD && lying.item.kind->experience)
        take_hoard(state, hero, lying.item.kind);
    if (type == ITEM_RELIC && !lying.unwanted)
        take_relic(state, hero, &lying.item);
    return true;
}

/* Taking a relic can change what lies here, or kill, so the index is checked each time. */
static bool is_underfoot(GameState *state, Hero *hero, int32_t index)
{
    const FloorItems *const items = &state->world.level->items;
    return is_alive(&hero->body) && index < items->count &&
           point_equal(items->at[index].at, hero->body.at);
}

/* Judges by appearances, so that what is left lying gives nothing away. */
static void gather(GameState *state, Hero *hero, int32_t index)
{
    const FloorItem lying = state->world.level->items.at[index];
    const Pack pack = appearance_pack(state, &hero->pack);
    FloorItem seen = lying;
    seen.item = appearance_item(state, &lying.item);
    const bool wanted = pack_wants(&pack, &seen);
    if (wanted && pick_up(state, hero, index))
        return;
    if (lying.price)
        EMIT(state, EVENT_SEES_WARES, &hero->body, .item = &lying.item, .amount = lying.price);
    else if (lying.offered)
        EMIT(state, EVENT_SEES_OFFER, &hero->body, .item = &lying.item);
    else if (!pack_has_use_for(&pack, &seen.item))
        EMIT(state, EVENT_LEAVES_ITEM, &hero->body, .item = &lying.item);
    else
        EMIT(state, EVENT_SEES_ITEM, &hero->body, .item = &lying.item, .extra = wanted);
}

void hero_gather_underfoot(GameState *state, Hero *hero)
{
    if (state->travel_to || !is_alive(&hero->body))
        return;
    for (int32_t i = state->world.level->items.count - 1; i >= 0; i--)
        if (is_underfoot(state, hero, i))
            gather(state, hero, i);
}

static bool is_any_free_underfoot(GameState *state, Hero *hero)
{
    const FloorItems *const items = &state->world.level->items;
    for (int32_t i = 0; i < items->count; i++)
        if (is_underfoot(state, hero, i) && !items->at[i].price)
            return true;
    return false;
}

/* Nothing is bought by one who may only have meant to take what is free. */
int32_t hero_pick_up(GameState *state, Hero *hero, const Command *command)
{
    (void)command;
    const bool buys = !is_any_free_underfoot(state, hero);
    const FloorItems *const items = &state->world.level->items;
    Event why_not = {EVENT_NOTHING_HERE};
    bool taken = false;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (!is_underfoot(state, hero, i) || (items->at[i].price && !buys))
            continue;
        const int32_t gold = hero->gold;
        if (items->at[i].price > gold)
            why_not = (Event){EVENT_TOO_DEAR, .amount = items->at[i].price, .limit = gold};
        else if (pick_up(state, hero, i))
            taken = true;
        else
            why_not = (Event){EVENT_PACK_FULL};
    }
    return taken ? turn_time(hero) : event_refuse(state, hero, why_not);
}

int32_t hero_drop(GameState *state, Hero *hero, const Command *command)
{
    const Item *const item = hero_chosen_item(state, hero, command);
    if (!item)
        return 0;
    EMIT(state, EVENT_DROPS, &hero->body, .item = item);
    ground_drop(state, (FloorItem){hero_take_from_pack(state, hero, command->slot, item->count),
                                   hero->body.at, true});
    return turn_time(hero);
}
