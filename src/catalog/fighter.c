#include "catalog/fighter.h"

enum { HIT_PERCENT_MIN = 10, HIT_PERCENT_MAX = 98, ACCURACY_PER_ENCHANT = 2 };

bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns)
{
    int32_t shortest = 0;
    for (int32_t i = 0; i < statuses->count; i++) {
        if (statuses->at[i].kind == kind) {
            statuses->at[i].turns = max_i32(statuses->at[i].turns, turns);
            return false;
        }
        if (statuses->at[i].turns < statuses->at[shortest].turns)
            shortest = i;
    }
    statuses->at[statuses->count < STATUSES_MAX ? statuses->count++ : shortest] =
        (Status){kind, turns};
    return true;
}

bool statuses_have(const Statuses *statuses, Conditions any_of)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & any_of)
            return true;
    return false;
}

bool statuses_include(const Statuses *statuses, const StatusKind *kind)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind == kind)
            return true;
    return false;
}

void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses)
{
    archive_i32(archive, &statuses->count, 0, catalog->statuses.count ? STATUSES_MAX : 0);
    for (int32_t i = 0; i < statuses->count; i++) {
        archive_version(archive, "status", 1);
        CATALOG_ARCHIVE(archive, catalog->statuses, statuses->at[i].kind, false);
        archive_i32(archive, &statuses->at[i].turns, 0, AMOUNT_MAX);
    }
}

static Bonus with_statuses(Bonus bonus, const Statuses *statuses)
{
    for (int32_t i = 0; i < statuses->count; i++)
        bonus_add(&bonus, &statuses->at[i].kind->bonus, 1);
    return bonus;
}

Bonus bonus_of_monster(const MonsterKind *kind, const Statuses *statuses)
{
    return with_statuses((Bonus){.pace = 100,
                                 .health = kind->regeneration,
                                 .thorns = kind->thorns,
                                 .conditions = kind->conditions},
                         statuses);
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
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const Item *const worn = pack_equipped(pack, (ItemType)type);
        const Bonus more = worn ? bonus_of_item(worn) : BONUS_NONE;
        bonus_add(&bonus, &more, 1);
    }
    for (int32_t i = 0; i < talents->count; i++)
        bonus_add(&bonus, &talents->at[i].perk->bonus, 1);
    return with_statuses(bonus, statuses);
}

static Fighter with_bonus(Fighter fighter, const Bonus *bonus, bool shooting)
{
    fighter.accuracy += bonus->accuracy;
    fighter.evasion += bonus->evasion;
    fighter.armour = max_i32(fighter.armour + bonus->armour, 0);
    fighter.damage.bonus += shooting ? bonus->aim : bonus->power;
    fighter.attack_ms = bonus_pace(bonus, fighter.attack_ms);
    if (bonus->conditions & CONDITION_STUNNED)
        fighter.evasion = min_i32(fighter.evasion, 0);
    return fighter;
}

Fighter fighter_of_monster(const MonsterKind *kind, const Statuses *statuses, bool shooting)
{
    const Dice damage = shooting ? kind->shot_damage : kind->damage;
    const Bonus bonus = bonus_of_monster(kind, statuses);
    return with_bonus(
        (Fighter){kind->accuracy, kind->evasion, kind->armour, damage, kind->attack_ms}, &bonus,
        shooting);
}

Fighter fighter_of_hero(const HeroClass *calling, int32_t level, const Bonus *bonus,
                        const Item *weapon)
{
    Fighter fighter = {calling->accuracy + (level - 1) * calling->accuracy_per_level,
                       calling->evasion, 0, calling->damage, TURN_MS};
    if (weapon) {
        fighter.accuracy += weapon->kind->bonus.accuracy + ACCURACY_PER_ENCHANT * weapon->enchant;
        fighter.damage = weapon->kind->damage;
        fighter.damage.bonus += weapon->enchant;
        fighter.attack_ms = weapon->kind->attack_ms;
    }
    fighter.damage.bonus += level / calling->levels_per_power;
    return with_bonus(fighter, bonus, weapon && weapon->kind->type != ITEM_WEAPON);
}

int32_t fighter_hit_percent(const Fighter *attacker, const Fighter *defender)
{
    return clamp_i32(attacker->accuracy - defender->evasion, HIT_PERCENT_MIN, HIT_PERCENT_MAX);
}

int32_t fighter_roll_damage(const Fighter *attacker, const Fighter *defender, Rng *rng)
{
    const int32_t rolled = rng_roll(rng, attacker->damage);
    return max_i32(1, rolled - rng_between(rng, defender->armour / 2, defender->armour));
}

int32_t fighter_mean_damage(const Fighter *attacker, const Fighter *defender)
{
    const int32_t rolled = 5 * (dice_min(attacker->damage) + dice_max(attacker->damage));
    return max_i32(10, rolled - 5 * (defender->armour / 2 + defender->armour));
}

int32_t fighter_worst_damage(const Fighter *attacker, const Fighter *defender)
{
    return max_i32(1, dice_max(attacker->damage) - defender->armour / 2);
}

int32_t fighter_experience_for(const Catalog *catalog, int32_t level)
{
    return catalog->rules.level_experience * level * level * (level + 3) / 4;
}
