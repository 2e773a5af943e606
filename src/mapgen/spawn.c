/* Makes one monster, item or trap as a marker describes it. */
#include "mapgen/builder.h"

enum { ENCHANT_PRICE_PERCENT = 35, MISPRICED_PERCENT = 40 };

const Marker PLAIN_MARKER = {
    .chance = 100, .bucket = ANY_BUCKET, .iq = OWN_IQ, .name = "", .route = ""};

static bool is_found_asleep(Builder *builder, const Marker *marker, const MonsterKind *kind)
{
    if (builder->region->awake || marker->found != FOUND_EITHER)
        return !builder->region->awake && marker->found == FOUND_ASLEEP;
    return !*marker->route && !marker->rounds && !marker->hunts &&
           rng_percent(&builder->rng, kind->sleeps);
}

Actor *spawn_monster(Builder *builder, const Marker *marker, const MonsterKind *kind, Point at)
{
    Actor *const monster = world_spawn(builder->world, builder->level, kind, at);
    Route route = {{at}, !*marker->route && (marker->stays || marker->rounds)};
    while (route.count > 0 && route.count < marker->rounds)
        route.at[route.count++] = populate_random_spot(builder);
    monster->asleep = is_found_asleep(builder, marker, kind);
    if (marker->carries)
        actor_edit_extras(monster)->loot = world_new_item(builder->world, marker->carries, 1);
    monster->waits = marker->waits;
    if (marker->iq != OWN_IQ)
        actor_edit_extras(monster)->iq_shift = (int16_t)(marker->iq - kind->iq);
    level_set_role(builder->level, monster, marker->role);
    if (marker->side) {
        monster->allegiance = side_of_faction(builder->catalog, marker->side);
        level_refresh(builder->level, monster);
    }
    level_give_route(builder->level, monster, &route);
    return monster;
}

static bool may_be_unknown(const ItemKind *kind, ItemType type)
{
    return kind->type == type && !kind->guise && !kind->known;
}

/* A ware that may be unknown is often priced as any such kind of its type, so that a price makes
 * some kinds likelier and rules none out. */
static const ItemKind *priced_as(Builder *builder, const ItemKind *kind)
{
    const Catalog *const catalog = builder->catalog;
    const ItemKind *other = kind;
    bool has_guises = false;
    if (kind->known || !rng_percent(&builder->rng, MISPRICED_PERCENT))
        return kind;
    for (int32_t i = 0, found = 0; i < catalog->items.count; i++) {
        const ItemKind *const like = &catalog->items.at[i];
        has_guises |= like->type == kind->type && like->guise;
        if (may_be_unknown(like, kind->type) && rng_below(&builder->rng, ++found) == 0)
            other = like;
    }
    return has_guises ? other : kind;
}

static int32_t price_of(Builder *builder, const Item *item)
{
    const int64_t plain = (int64_t)priced_as(builder, item->kind)->price * item->count;
    const int64_t price = plain * (100 + ENCHANT_PRICE_PERCENT * item->enchant) / 100;
    return (int32_t)max_i64(1, min_i64(price, AMOUNT_MAX));
}

void spawn_item(Builder *builder, const Marker *marker, const ItemKind *kind, Point at)
{
    if (!kind)
        return;
    Rng *const rng = &builder->rng;
    const int32_t count = rng_roll(rng, dice_max(marker->amount) ? marker->amount : kind->stack);
    Item item = world_new_item(builder->world, kind, clamp_i32(count, 1, STACK_MAX));
    item.charges = rng_roll(rng, kind->charges);
    if (item_is_equipment(kind)) {
        item.enchant = rng_roll(rng, marker->enchant);
        if (rng_percent(rng, builder->region->enchanted))
            item.enchant += rng_roll(rng, builder->region->enchant);
        item.enchant = min_i32(item.enchant, kind->enchant_max);
    }
    level_put_item(builder->level,
                   (FloorItem){item, at, false, marker->for_sale ? price_of(builder, &item) : 0});
    *cell_flags(builder, at) |= CELL_ITEM;
}

void spawn_trap(Builder *builder, const TrapKind *kind, Point at)
{
    if (!kind || builder->level->traps.count == TRAPS_MAX)
        return;
    VEC_PUSH(&builder->level->traps, ((Trap){kind, at}));
    *cell_flags(builder, at) |= CELL_TRAP;
}
