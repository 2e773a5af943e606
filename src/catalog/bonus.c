/* Sums the bonuses of statuses, equipment and perks. effect.h and fighter.h declare these. */
#include "catalog/fighter.h"

int32_t bonus_pace(const Bonus *bonus, int32_t usual_ms)
{
    const int64_t paced = (int64_t)usual_ms * bonus->pace / 100;
    return (int32_t)max_i64(FASTEST_ACTION_MS, min_i64(paced, SLOWEST_ACTION_MS));
}

static Bonus with_statuses(Bonus bonus, const Statuses *statuses)
{
    for (int32_t i = 0; i < statuses->count; i++)
        bonus_add(&bonus, &statuses->at[i].kind->bonus, 1);
    return bonus;
}

Bonus bonus_of_monster(const MonsterKind *kind, const Statuses *statuses)
{
    return with_statuses(bonus_of_kind(kind), statuses);
}

Bonus bonus_of_item(const Item *item)
{
    Bonus bonus = BONUS_NONE;
    bonus_add(&bonus, &item->kind->bonus, item->kind->type == ITEM_RING ? 1 + item->enchant : 1);
    if (item->kind->type == ITEM_ARMOUR)
        bonus.armour += item->enchant;
    if (item->kind->type == ITEM_WEAPON || item->kind->type == ITEM_BOW)
        bonus.accuracy = 0; /* it counts only for that weapon's own attacks */
    return bonus;
}

Bonus bonus_of_hero(const Pack *pack, const Talents *talents, const Statuses *statuses)
{
    Bonus bonus = BONUS_NONE;
    const ActiveItems active = pack_active(pack);
    for (int32_t i = 0; i < active.count; i++) {
        const Bonus more = bonus_of_item(active.at[i]);
        bonus_add(&bonus, &more, 1);
    }
    for (int32_t i = 0; i < talents->count; i++)
        bonus_add(&bonus, &talents->at[i].perk->bonus, 1);
    return with_statuses(bonus, statuses);
}
