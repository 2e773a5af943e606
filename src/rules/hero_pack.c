/* Picking up, buying and dropping. */
#include "rules/act.h"

const Item *hero_chosen_item(GameState *state, const Command *command)
{
    const Pack *const pack = &state->world.hero.pack;
    if (command->slot >= 0 && command->slot < PACK_SLOTS && pack->slots[command->slot].kind)
        return &pack->slots[command->slot];
    message_refuse(state, "You carry no such thing.");
    return NULL;
}

Item hero_take_from_pack(GameState *state, int32_t slot, int32_t count)
{
    Hero *const hero = &state->world.hero;
    const bool splits = hero->pack.slots[slot].count > count;
    Item taken = pack_take(&hero->pack, slot, count);
    if (splits)
        taken.id = world_new_item(&state->world, taken.kind, count).id;
    world_refresh_hero(hero);
    state->sight_stale = true;
    return taken;
}

static void take_relic(GameState *state, const Item *relic)
{
    const Cause cause = cause_of(hero_of(state));
    message_note_moment(state, phrase("Took %s", item_name(relic).text));
    effect_apply_all(state, relic->kind->effects, &cause, aim_at(hero_of(state)));
}

static bool pick_up(GameState *state, int32_t index)
{
    Hero *const hero = &state->world.hero;
    FloorItems *const items = &state->world.level->items;
    const FloorItem lying = items->at[index];
    const ItemType type = lying.item.kind->type;
    const int32_t slot = type == ITEM_GOLD ? 0 : pack_add(&hero->pack, &lying.item);
    if (slot == NO_SLOT)
        return false;
    VEC_REMOVE(items, index);
    state->sight_stale = true;
    hero->gold = clamp_i32(hero->gold - lying.price + (type == ITEM_GOLD ? lying.item.count : 0), 0,
                           AMOUNT_MAX);
    if (lying.price)
        appearance_identify(state, lying.item.kind);
    if (type == ITEM_GOLD)
        message_add(state, TONE_GOOD, "You take %s.", item_name(&lying.item).text);
    else
        message_add(state, type == ITEM_RELIC ? TONE_STORY : TONE_GOOD, "You %s %s (%c).",
                    lying.price ? "buy" : "take", appearance_name(state, &lying.item).text,
                    'a' + slot);
    if (type == ITEM_RELIC && !lying.unwanted)
        take_relic(state, &lying.item);
    return true;
}

/* Taking a relic can change what lies here, so the index is checked each time. */
static bool is_underfoot(GameState *state, int32_t index)
{
    const FloorItems *const items = &state->world.level->items;
    return index < items->count && point_equal(items->at[index].at, hero_of(state)->at);
}

void hero_gather_underfoot(GameState *state)
{
    const FloorItems *const items = &state->world.level->items;
    if (state->travel_to || !is_alive(hero_of(state)))
        return;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (!is_underfoot(state, i))
            continue;
        const FloorItem lying = items->at[i];
        if (item_is_wanted(&lying) && pick_up(state, i))
            continue;
        if (lying.price)
            message_add(state, TONE_PLAIN, "For sale: %s, at %d gold.",
                        appearance_name(state, &lying.item).text, lying.price);
        else
            message_add(state, TONE_PLAIN, "You see %s here%s.",
                        appearance_name(state, &lying.item).text,
                        item_is_wanted(&lying) ? ", but your pack is full" : "");
    }
}

static bool is_any_free_underfoot(GameState *state)
{
    const FloorItems *const items = &state->world.level->items;
    for (int32_t i = 0; i < items->count; i++)
        if (is_underfoot(state, i) && !items->at[i].price)
            return true;
    return false;
}

/* Nothing is bought by one who may only have meant to take what is free. */
int32_t hero_pick_up(GameState *state, const Command *command)
{
    (void)command;
    const bool buys = !is_any_free_underfoot(state);
    const FloorItems *const items = &state->world.level->items;
    Phrase why_not = {"There is nothing here."};
    bool taken = false;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (!is_underfoot(state, i) || (items->at[i].price && !buys))
            continue;
        const int32_t gold = state->world.hero.gold;
        if (items->at[i].price > gold)
            why_not = phrase("That costs %d gold, and you have %d.", items->at[i].price, gold);
        else if (pick_up(state, i))
            taken = true;
        else
            why_not = phrase("Your pack is full.");
    }
    return taken ? turn_time(state) : message_refuse(state, "%s", why_not.text);
}

int32_t hero_drop(GameState *state, const Command *command)
{
    const Item *const item = hero_chosen_item(state, command);
    if (!item)
        return 0;
    message_add(state, TONE_PLAIN, "You drop %s.", appearance_name(state, item).text);
    ground_drop(state, (FloorItem){hero_take_from_pack(state, command->slot, item->count),
                                   hero_of(state)->at, true});
    return turn_time(state);
}
