/* Sums the bonuses of statuses, equipment and perks. effect.h and fighter.h declare these. */
#include "catalog/fighter.h"

void bonus_add(Bonus *sum, const Bonus *more, int32_t times)
{
    sum->pace = clamp_i32(sum->pace * more->pace / 100, 1, 100 * SLOWEST_ACTION_MS / TURN_MS);
    sum->conditions |= more->conditions;
    sum->health += times * more->health;
    sum->accuracy += times * more->accuracy;
    sum->evasion += times * more->evasion;
    sum->armour += times * more->armour;
    sum->power += times * more->power;
    sum->aim += times * more->aim;
    sum->backstab += times * more->backstab;
    sum->thorns += times * more->thorns;
    sum->leech += times * more->leech;
    sum->iq += times * more->iq;
    sum->focus += times * more->focus;
    sum->stealth += times * more->stealth;
    sum->noise += times * more->noise;
    sum->light += times * more->light;
}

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
