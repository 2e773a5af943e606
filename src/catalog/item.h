/* An item, a pack and an item on the floor: plain values that the world and the view share. */
#ifndef CATALOG_ITEM_H
#define CATALOG_ITEM_H

#include "base/id.h"
#include "catalog/catalog.h"

enum { PACK_SLOTS = 26, NO_SLOT = -1, STACK_MAX = 999, ENCHANT_MAX = 99, FLOOR_ITEMS_MAX = 10000 };

typedef struct {
    ItemId id;
    const ItemKind *kind; /* NULL in an empty slot */
    int32_t count;
    int32_t enchant;
    int32_t charges; /* of a wand */
} Item;

typedef struct {
    Item item;
    Point at;
    bool unwanted; /* the hero put it down, so it is not picked up unasked */
    int32_t price; /* in gold, for all of it; 0 unless it is for sale */
    bool offered;  /* to take it is to lose the others that are offered on its level */
} FloorItem;

typedef VEC_OF(FloorItem) FloorItems;

/* An item keeps its slot, and so its letter, for as long as it is carried. */
typedef struct {
    Item slots[PACK_SLOTS];
    int32_t equipped[EQUIPMENT_COUNT]; /* by ItemType: a slot, or NO_SLOT */
} Pack;

static inline bool item_is_equipment(const ItemKind *kind)
{
    return (int32_t)kind->type < EQUIPMENT_COUNT;
}

static inline bool item_stacks(const ItemKind *kind)
{
    return !item_is_equipment(kind) && kind->type != ITEM_WAND;
}

/* Whether it washes ashore, where another item would be lost. */
static inline bool item_is_irreplaceable(const ItemKind *kind)
{
    return kind->type == ITEM_RELIC || kind->type == ITEM_KEY || kind->type == ITEM_TALISMAN ||
           kind->unique;
}

/* Whether an enchantment can be put on it. */
bool item_takes_enchant(const Item *item);
bool item_stacks_with(const Item *item, const Item *other);
/* "a dagger +1", "12 arrows", "the Queen's Shell". */
Phrase item_name(const Item *item);

Pack pack_empty(void);
/* The slot that `item` would go into, or NO_SLOT if there is no room. */
int32_t pack_slot_for(const Pack *pack, const Item *item);
int32_t pack_add(Pack *pack, const Item *item);
/* Takes `count` out of a slot, unequipping what is gone. The part taken keeps the stack's id. */
Item pack_take(Pack *pack, int32_t slot, int32_t count);
int32_t pack_find(const Pack *pack, const ItemKind *kind);
/* NULL if nothing of the type is equipped. */
const Item *pack_equipped(const Pack *pack, ItemType type);
bool pack_is_equipped(const Pack *pack, int32_t slot);
/* The items whose bonuses and reactions count: what is equipped, by type, and then the talismans.
 */
typedef struct {
    const Item *at[PACK_SLOTS];
    int32_t count;
} ActiveItems;

ActiveItems pack_active(const Pack *pack);
/* What `fire` sends: ammunition for the bow, or else the best missile to throw; or NO_SLOT. */
int32_t pack_quiver(const Pack *pack);
/* The equipped bow, if it shoots what is in `slot`. */
const Item *pack_launcher(const Pack *pack, int32_t slot);
/* What gives a shot its numbers: the bow that shoots what is in `slot`, else that item if it is a
 * missile, else NULL. NO_SLOT stands for a free shot, which the bow gives. */
const Item *pack_shot_means(const Pack *pack, int32_t slot);
/* What that shot does to whoever it hits, besides its damage. */
Effects pack_shot_effects(const Pack *pack, int32_t slot);
int32_t pack_range(const Pack *pack, int32_t slot, const Catalog *catalog);
/* Whether one who carries this pack could have a use for the item. Both must be as the hero knows
 * them. */
bool pack_has_use_for(const Pack *pack, const Item *item);
/* Whether walking over it picks it up, if there is room. */
bool pack_wants(const Pack *pack, const FloorItem *lying);

/* If `optional`, it may be an empty slot. */
void item_archive(Archive *archive, const Catalog *catalog, Item *item, bool optional);
void pack_archive(Archive *archive, const Catalog *catalog, Pack *pack);
void item_archive_floor(Archive *archive, const Catalog *catalog, FloorItems *items, Rect within);

#endif
