/* The hero's pack: its slots, and what is equipped. item.h declares these. */
#include "catalog/item.h"

#include <assert.h>

Pack pack_empty(void)
{
    return (Pack){.equipped = {NO_SLOT, NO_SLOT, NO_SLOT, NO_SLOT}};
}

int32_t pack_slot_for(const Pack *pack, const Item *item)
{
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (item_stacks_with(item, &pack->slots[slot]))
            return slot;
    return pack_find(pack, NULL);
}

int32_t pack_add(Pack *pack, const Item *item)
{
    const int32_t slot = pack_slot_for(pack, item);
    if (slot != NO_SLOT && pack->slots[slot].kind)
        pack->slots[slot].count += item->count;
    else if (slot != NO_SLOT)
        pack->slots[slot] = *item;
    return slot;
}

Item pack_take(Pack *pack, int32_t slot, int32_t count)
{
    Item *const held = &pack->slots[slot];
    assert(held->kind && count <= held->count);
    Item taken = *held;
    taken.count = count;
    held->count -= count;
    if (held->count > 0)
        return taken;
    if (pack_is_equipped(pack, slot))
        pack->equipped[taken.kind->type] = NO_SLOT;
    *held = (Item){0};
    return taken;
}

int32_t pack_find(const Pack *pack, const ItemKind *kind)
{
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (pack->slots[slot].kind == kind)
            return slot;
    return NO_SLOT;
}

const Item *pack_equipped(const Pack *pack, ItemType type)
{
    return pack->equipped[type] == NO_SLOT ? NULL : &pack->slots[pack->equipped[type]];
}

bool pack_is_equipped(const Pack *pack, int32_t slot)
{
    const ItemKind *const kind = pack->slots[slot].kind;
    return kind && item_is_equipment(kind) && pack->equipped[kind->type] == slot;
}

ActiveItems pack_active(const Pack *pack)
{
    ActiveItems active = {.count = 0};
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++)
        if (pack->equipped[type] != NO_SLOT)
            active.at[active.count++] = &pack->slots[pack->equipped[type]];
    for (const Item *item = pack->slots; item < pack->slots + PACK_SLOTS; item++)
        if (item->kind && item->kind->type == ITEM_TALISMAN)
            active.at[active.count++] = item;
    return active;
}

int32_t pack_quiver(const Pack *pack)
{
    int32_t best = NO_SLOT;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = pack->slots[slot].kind;
        if (pack_launcher(pack, slot))
            return slot;
        if (kind && kind->type == ITEM_MISSILE &&
            (best == NO_SLOT || dice_max(kind->damage) > dice_max(pack->slots[best].kind->damage)))
            best = slot;
    }
    return best;
}

const Item *pack_launcher(const Pack *pack, int32_t slot)
{
    const Item *const bow = pack_equipped(pack, ITEM_BOW);
    return bow && bow->kind->ammo == pack->slots[slot].kind ? bow : NULL;
}

const Item *pack_shot_means(const Pack *pack, int32_t slot)
{
    if (slot == NO_SLOT || pack_launcher(pack, slot))
        return pack_equipped(pack, ITEM_BOW);
    return pack->slots[slot].kind->type == ITEM_MISSILE ? &pack->slots[slot] : NULL;
}

Effects pack_shot_effects(const Pack *pack, int32_t slot)
{
    const ItemKind *const kind = slot == NO_SLOT ? NULL : pack->slots[slot].kind;
    const Item *const means = pack_shot_means(pack, slot);
    if (kind && kind->type == ITEM_MISSILE && kind->effects.count)
        return kind->effects;
    return means ? means->kind->effects : (Effects){0};
}

int32_t pack_range(const Pack *pack, int32_t slot, const Catalog *catalog)
{
    const Item *const bow = pack_launcher(pack, slot);
    return bow ? bow->kind->range : catalog->rules.throw_range;
}

typedef enum { MERIT_DAMAGE, MERIT_AMBUSH, MERIT_ARMOUR, MERIT_LIGHTNESS, MERIT_COUNT } Merit;

enum { PLAIN_AMBUSH = 2 };

/* Only for comparing with another item of its type. */
static int64_t merit_of(const Item *item, Merit merit)
{
    const ItemKind *const kind = item->kind;
    const bool worn = kind->type == ITEM_ARMOUR;
    const int64_t damage =
        worn ? 0 : dice_min(kind->damage) + dice_max(kind->damage) + 2 * item->enchant;
    const int64_t merits[MERIT_COUNT] = {
        [MERIT_DAMAGE] = damage * 1000 / kind->attack_ms,
        [MERIT_AMBUSH] = kind->ambush > PLAIN_AMBUSH ? damage * kind->ambush : 0,
        [MERIT_ARMOUR] = kind->bonus.armour + (worn ? item->enchant : 0),
        [MERIT_LIGHTNESS] = worn ? kind->bonus.evasion + kind->bonus.stealth : 0};
    return merits[merit];
}

/* The most of it in anything of that type that is carried, or 0. */
static int64_t best_carried(const Pack *pack, ItemType type, Merit merit)
{
    int64_t best = 0;
    for (const Item *held = pack->slots; held < pack->slots + PACK_SLOTS; held++)
        if (held->kind && held->kind->type == type)
            best = max_i64(best, merit_of(held, merit));
    return best;
}

/* Ambush and lightness count only for one who has chosen such gear already. */
static bool beats_carried(const Pack *pack, const Item *item)
{
    for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
        const int64_t best = best_carried(pack, item->kind->type, merit);
        if (merit_of(item, merit) > best &&
            (best > 0 || merit == MERIT_DAMAGE || merit == MERIT_ARMOUR))
            return true;
    }
    return false;
}

static bool has_as_good(const Pack *pack, const Item *item)
{
    for (const Item *held = pack->slots; held < pack->slots + PACK_SLOTS; held++)
        if (held->kind == item->kind && held->enchant >= item->enchant)
            return true;
    return false;
}

static bool has_bow(const Pack *pack)
{
    return best_carried(pack, ITEM_BOW, MERIT_DAMAGE) > 0;
}

static bool has_bow_for(const Pack *pack, const ItemKind *ammo)
{
    for (const Item *held = pack->slots; held < pack->slots + PACK_SLOTS; held++)
        if (held->kind && held->kind->ammo == ammo)
            return true;
    return false;
}

static bool has_use_for_gear(const Pack *pack, const Item *item)
{
    const ItemKind *const kind = item->kind;
    if (kind->type == ITEM_BOW && !has_bow(pack) && pack_find(pack, kind->ammo) == NO_SLOT)
        return false;
    return kind->type == ITEM_RING || kind->unique ? !has_as_good(pack, item)
                                                   : beats_carried(pack, item);
}

static bool has_use_for_missile(const Pack *pack, const Item *item)
{
    const ItemKind *const kind = item->kind;
    if (has_bow_for(pack, kind))
        return true;
    return !kind->needs_bow &&
           (pack_find(pack, kind) != NO_SLOT || kind->effects.count > 0 ||
            (!has_bow(pack) && best_carried(pack, ITEM_MISSILE, MERIT_DAMAGE) == 0));
}

bool pack_has_use_for(const Pack *pack, const Item *item)
{
    const ItemKind *const kind = item->kind;
    if (kind->guise)
        return true;
    if (item_is_equipment(kind))
        return has_use_for_gear(pack, item);
    return kind->type != ITEM_MISSILE || has_use_for_missile(pack, item);
}

bool pack_wants(const Pack *pack, const FloorItem *lying)
{
    return !lying->unwanted && !lying->price && lying->item.kind->type != ITEM_RELIC &&
           lying->item.kind->type != ITEM_TALISMAN && pack_has_use_for(pack, &lying->item);
}

void pack_archive(Archive *archive, const Catalog *catalog, Pack *pack)
{
    archive_version(archive, "pack", 1);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        item_archive(archive, catalog, &pack->slots[slot], true);
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        archive_i32(archive, &pack->equipped[type], NO_SLOT, PACK_SLOTS - 1);
        const Item *const item = pack_equipped(pack, (ItemType)type);
        archive_require(archive, !item || (item->kind && item->kind->type == (ItemType)type),
                        "the wrong thing is equipped");
    }
}
