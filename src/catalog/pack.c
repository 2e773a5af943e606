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

int32_t pack_range(const Pack *pack, int32_t slot, const Catalog *catalog)
{
    const Item *const bow = pack_launcher(pack, slot);
    return bow ? bow->kind->range : catalog->rules.throw_range;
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
