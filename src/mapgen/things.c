/* Makes one monster, item or trap as a mark describes it. */
#include "mapgen/site.h"

enum { ENCHANT_PRICE_PERCENT = 35 };

const Marker PLAIN_MARK = {.chance = 100, .bucket = ANY_BUCKET, .route = ""};

static bool is_found_asleep(Site *site, const Marker *mark, const MonsterKind *kind)
{
    if (site->region->awake || mark->found != FOUND_EITHER)
        return !site->region->awake && mark->found == FOUND_ASLEEP;
    return !*mark->route && !mark->rounds && !mark->hunts && rng_percent(&site->rng, kind->sleeps);
}

Actor *put_monster(Site *site, const Marker *mark, const MonsterKind *kind, Point at)
{
    Actor *const monster = world_spawn(site->world, site->level, kind, at);
    Route route = {{at}, !*mark->route && (mark->stays || mark->rounds)};
    while (route.count > 0 && route.count < mark->rounds)
        route.at[route.count++] = random_spot(site);
    monster->asleep = is_found_asleep(site, mark, kind);
    if (mark->carries)
        monster->loot = world_new_item(site->world, mark->carries, 1);
    level_cast_as(site->level, monster, mark->role);
    level_give_route(site->level, monster, &route);
    return monster;
}

static int32_t price_of(const Item *item)
{
    const int64_t plain = (int64_t)item->kind->price * item->count;
    const int64_t price = plain * (100 + ENCHANT_PRICE_PERCENT * item->enchant) / 100;
    return (int32_t)max_i64(1, min_i64(price, AMOUNT_MAX));
}

void put_item(Site *site, const Marker *mark, const ItemKind *kind, Point at)
{
    if (!kind)
        return;
    Rng *const rng = &site->rng;
    const int32_t count = rng_roll(rng, dice_max(mark->amount) ? mark->amount : kind->stack);
    Item item = world_new_item(site->world, kind, clamp_i32(count, 1, STACK_MAX));
    item.charges = rng_roll(rng, kind->charges);
    if (item_is_equipment(kind)) {
        item.enchant = rng_roll(rng, mark->enchant);
        if (rng_percent(rng, site->region->enchanted))
            item.enchant += rng_roll(rng, site->region->enchant);
    }
    level_put_item(site->level, (FloorItem){item, at, false, mark->for_sale ? price_of(&item) : 0});
    *cell_flags(site, at) |= CELL_ITEM;
}

void put_trap(Site *site, const TrapKind *kind, Point at)
{
    if (!kind || site->level->traps.count == TRAPS_MAX)
        return;
    VEC_PUSH(&site->level->traps, ((Trap){kind, at}));
    *cell_flags(site, at) |= CELL_TRAP;
}
