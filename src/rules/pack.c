/* Picking up, buying and dropping. */
#include "rules/act.h"

const Item *chosen_item(Play *play, const Command *command)
{
    const Pack *const pack = &play->world.hero.pack;
    if (command->slot >= 0 && command->slot < PACK_SLOTS && pack->slots[command->slot].kind)
        return &pack->slots[command->slot];
    refuse(play, "You carry no such thing.");
    return NULL;
}

Item take_from_pack(Play *play, int32_t slot, int32_t count)
{
    Hero *const hero = &play->world.hero;
    const bool splits = hero->pack.slots[slot].count > count;
    Item taken = pack_take(&hero->pack, slot, count);
    if (splits)
        taken.id = world_new_item(&play->world, taken.kind, count).id;
    hero_refresh(hero);
    play->sight_stale = true;
    return taken;
}

/* What falls where nobody can walk is lost, unless the run or a lock depends on it, or there is
 * no other like it. */
void drop_at(Play *play, FloorItem lying)
{
    const ItemType type = lying.item.kind->type;
    const TerrainKind *const terrain = level_terrain(play->world.level, lying.at);
    if (type == ITEM_RELIC || type == ITEM_KEY || lying.item.kind->unique) {
        const Point fell_at = lying.at;
        find_near_shore(play, fell_at, false, &lying.at);
        if (!point_equal(lying.at, fell_at) && hero_sees_cell(play, fell_at))
            tell(play, TONE_PLAIN, "The %s comes to rest within reach.",
                 seeming(play, &lying.item).kind->name);
    } else if (!terrain_is_walkable(terrain)) {
        if (hero_sees_cell(play, lying.at))
            tell(play, TONE_PLAIN, "The %s takes %s.", terrain->name,
                 seeming_name(play, &lying.item).text);
        return;
    }
    level_put_item(play->world.level, lying);
    play->sight_stale = true;
}

static void take_relic(Play *play, const Item *relic)
{
    const Doer doer = doer_of(hero_of(play));
    note_moment(play, phrase("Took %s", item_name(relic).text));
    effects_apply(play, relic->kind->effects, &doer, aim_at(hero_of(play)));
}

static bool pick_up(Play *play, int32_t index)
{
    Hero *const hero = &play->world.hero;
    FloorItems *const items = &play->world.level->items;
    const FloorItem lying = items->at[index];
    const ItemType type = lying.item.kind->type;
    const int32_t slot = type == ITEM_GOLD ? 0 : pack_add(&hero->pack, &lying.item);
    if (slot == NO_SLOT)
        return false;
    VEC_REMOVE(items, index);
    play->sight_stale = true;
    hero->gold = clamp_i32(hero->gold - lying.price + (type == ITEM_GOLD ? lying.item.count : 0), 0,
                           AMOUNT_MAX);
    if (lying.price)
        identify(play, lying.item.kind);
    if (type == ITEM_GOLD)
        tell(play, TONE_GOOD, "You take %s.", item_name(&lying.item).text);
    else
        tell(play, type == ITEM_RELIC ? TONE_STORY : TONE_GOOD, "You %s %s (%c).",
             lying.price ? "buy" : "take", seeming_name(play, &lying.item).text, 'a' + slot);
    if (type == ITEM_RELIC && !lying.unwanted)
        take_relic(play, &lying.item);
    return true;
}

/* Taking a relic can change what lies here, so the index is checked each time. */
static bool is_underfoot(Play *play, int32_t index)
{
    const FloorItems *const items = &play->world.level->items;
    return index < items->count && point_equal(items->at[index].at, hero_of(play)->at);
}

void gather_underfoot(Play *play)
{
    const FloorItems *const items = &play->world.level->items;
    if (play->travel_to || !is_alive(hero_of(play)))
        return;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (!is_underfoot(play, i))
            continue;
        const FloorItem lying = items->at[i];
        if (item_is_wanted(&lying) && pick_up(play, i))
            continue;
        if (lying.price)
            tell(play, TONE_PLAIN, "For sale: %s, at %d gold.",
                 seeming_name(play, &lying.item).text, lying.price);
        else
            tell(play, TONE_PLAIN, "You see %s here%s.", seeming_name(play, &lying.item).text,
                 item_is_wanted(&lying) ? ", but your pack is full" : "");
    }
}

static bool is_any_free_underfoot(Play *play)
{
    const FloorItems *const items = &play->world.level->items;
    for (int32_t i = 0; i < items->count; i++)
        if (is_underfoot(play, i) && !items->at[i].price)
            return true;
    return false;
}

/* Nothing is bought by one who may only have meant to take what is free. */
int32_t command_pick_up(Play *play, const Command *command)
{
    (void)command;
    const bool buys = !is_any_free_underfoot(play);
    const FloorItems *const items = &play->world.level->items;
    Phrase why_not = {"There is nothing here."};
    bool taken = false;
    for (int32_t i = items->count - 1; i >= 0; i--) {
        if (!is_underfoot(play, i) || (items->at[i].price && !buys))
            continue;
        const int32_t gold = play->world.hero.gold;
        if (items->at[i].price > gold)
            why_not = phrase("That costs %d gold, and you have %d.", items->at[i].price, gold);
        else if (pick_up(play, i))
            taken = true;
        else
            why_not = phrase("Your pack is full.");
    }
    return taken ? turn_time(play) : refuse(play, "%s", why_not.text);
}

int32_t command_drop(Play *play, const Command *command)
{
    const Item *const item = chosen_item(play, command);
    if (!item)
        return 0;
    tell(play, TONE_PLAIN, "You drop %s.", seeming_name(play, item).text);
    drop_at(play,
            (FloorItem){take_from_pack(play, command->slot, item->count), hero_of(play)->at, true});
    return turn_time(play);
}
