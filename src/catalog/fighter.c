#include "catalog/fighter.h"

enum { HIT_PERCENT_MIN = 10, HIT_PERCENT_MAX = 98, ACCURACY_PER_ENCHANT = 2 };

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

Fighter fighter_of_kind(const MonsterKind *kind, const Bonus *bonus, bool shooting)
{
    const Dice damage = shooting ? kind->shot_damage : kind->damage;
    return with_bonus(
        (Fighter){kind->accuracy, kind->evasion, kind->armour, damage, kind->attack_ms}, bonus,
        shooting);
}

Fighter fighter_of_monster(const MonsterKind *kind, const Statuses *statuses, bool shooting)
{
    const Bonus bonus = bonus_of_monster(kind, statuses);
    return fighter_of_kind(kind, &bonus, shooting);
}

Fighter fighter_of_hero(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                        const Item *weapon)
{
    Fighter fighter = {hero_class->accuracy + (level - 1) * hero_class->accuracy_per_level,
                       hero_class->evasion, 0, hero_class->damage, TURN_MS};
    if (weapon) {
        fighter.accuracy += weapon->kind->bonus.accuracy + ACCURACY_PER_ENCHANT * weapon->enchant;
        fighter.damage = weapon->kind->damage;
        fighter.damage.bonus += weapon->enchant;
        fighter.attack_ms = weapon->kind->attack_ms;
    }
    fighter.damage.bonus += level / hero_class->levels_per_power;
    return with_bonus(fighter, bonus, weapon && weapon->kind->type != ITEM_WEAPON);
}

Strike fighter_hero_blow(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                         const Item *weapon)
{
    return (Strike){fighter_of_hero(hero_class, level, bonus, weapon),
                    (weapon ? weapon->kind->ambush : 1) + bonus->backstab, 100};
}

Strike fighter_hero_shot(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                         const Item *means)
{
    return (Strike){fighter_of_hero(hero_class, level, bonus, means),
                    means ? means->kind->ambush : 1, 100};
}

int32_t fighter_scale_damage(int32_t rolled, int32_t multiple, int32_t percent)
{
    return (int32_t)max_i64(1, min_i64((int64_t)rolled * multiple * percent / 100, AMOUNT_MAX));
}

Odds fighter_odds(const Strike *strike, const Fighter *defender, bool ambush)
{
    const Fighter *const attacker = &strike->fighter;
    const int32_t multiple = ambush ? strike->ambush : 1;
    const int32_t least = max_i32(1, dice_min(attacker->damage) - defender->armour);
    return (Odds){
        ambush || strike->cannot_miss ? 100 : fighter_hit_percent(attacker, defender),
        fighter_scale_damage(least, multiple, strike->percent),
        fighter_scale_damage(fighter_worst_damage(attacker, defender), multiple, strike->percent),
        fighter_scale_damage(fighter_mean_damage(attacker, defender), multiple, strike->percent)};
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
