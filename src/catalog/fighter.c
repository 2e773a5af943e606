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
        if (statuses->at[i].kind->conditions & any_of)
            return true;
    return false;
}

int32_t statuses_iq(const Statuses *statuses, const MonsterKind *kind)
{
    int32_t iq = kind->iq;
    for (int32_t i = 0; i < statuses->count; i++)
        iq += statuses->at[i].kind->iq;
    return max_i32(iq, 0);
}

int32_t statuses_pace(const Statuses *statuses, int32_t usual_ms)
{
    for (int32_t i = 0; i < statuses->count; i++)
        usual_ms = min_i32(usual_ms * statuses->at[i].kind->pace / 100, SLOWEST_ACTION_MS);
    return max_i32(usual_ms, FASTEST_ACTION_MS);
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

static Fighter with_statuses(Fighter fighter, const Statuses *statuses)
{
    for (int32_t i = 0; i < statuses->count; i++) {
        const StatusKind *const kind = statuses->at[i].kind;
        fighter.accuracy += kind->accuracy;
        fighter.evasion += kind->evasion;
        fighter.armour += kind->armour;
        fighter.damage.bonus += kind->power;
    }
    fighter.armour = max_i32(fighter.armour, 0);
    fighter.attack_ms = statuses_pace(statuses, fighter.attack_ms);
    return fighter;
}

Fighter fighter_of_monster(const MonsterKind *kind, const Statuses *statuses, bool shooting)
{
    const Dice damage = shooting ? kind->shot_damage : kind->damage;
    return with_statuses(
        (Fighter){kind->accuracy, kind->evasion, kind->armour, damage, kind->attack_ms}, statuses);
}

Fighter fighter_of_hero(const HeroClass *calling, int32_t level, const Pack *pack,
                        const Statuses *statuses, const Item *weapon)
{
    Fighter fighter = {calling->accuracy + (level - 1) * calling->accuracy_per_level,
                       calling->evasion, 0, calling->damage, TURN_MS};
    if (weapon) {
        fighter.accuracy += weapon->kind->accuracy + ACCURACY_PER_ENCHANT * weapon->enchant;
        fighter.damage = weapon->kind->damage;
        fighter.damage.bonus += weapon->enchant;
        fighter.attack_ms = weapon->kind->attack_ms;
    }
    fighter.damage.bonus += level / calling->levels_per_power;
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const Item *const worn = pack_equipped(pack, (ItemType)type);
        if (!worn)
            continue;
        fighter.evasion += worn->kind->evasion;
        fighter.armour += worn->kind->armour + (type == ITEM_ARMOUR ? worn->enchant : 0);
    }
    return with_statuses(fighter, statuses);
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
