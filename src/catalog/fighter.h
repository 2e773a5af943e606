/* Combat numbers and the statuses that change them, shared by the rules and the screens. Pure. */
#ifndef CATALOG_FIGHTER_H
#define CATALOG_FIGHTER_H

#include "catalog/item.h"
#include "catalog/talents.h"

enum { STATUSES_MAX = 6 };

typedef struct {
    const StatusKind *kind;
    int32_t turns;
} Status;

typedef struct {
    int32_t count;
    Status at[STATUSES_MAX];
} Statuses;

typedef struct {
    int32_t accuracy, evasion, armour;
    Dice damage;
    int32_t attack_ms;
} Fighter;

/* Adds a status, or lengthens it if present. A full list drops the one nearest its end. Returns
 * whether the status is new. */
bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns);
bool statuses_have(const Statuses *statuses, Conditions any_of);
bool statuses_include(const Statuses *statuses, const StatusKind *kind);
void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses);

Bonus bonus_of_monster(const MonsterKind *kind, const Statuses *statuses);
/* The bonus that an item gives while equipped. Each enchantment of a ring adds its bonus again. */
Bonus bonus_of_item(const Item *item);
Bonus bonus_of_hero(const Pack *pack, const Talents *talents, const Statuses *statuses);

Fighter fighter_of_monster(const MonsterKind *kind, const Statuses *statuses, bool shooting);
/* The hero, attacking with `weapon`: what is wielded, a bow, a thrown thing, or NULL for a fist. */
Fighter fighter_of_hero(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                        const Item *weapon);
int32_t fighter_hit_percent(const Fighter *attacker, const Fighter *defender);
int32_t fighter_roll_damage(const Fighter *attacker, const Fighter *defender, Rng *rng);
/* The mean damage of a blow that hits, in tenths. */
int32_t fighter_mean_damage(const Fighter *attacker, const Fighter *defender);
int32_t fighter_worst_damage(const Fighter *attacker, const Fighter *defender);
/* The chance, each turn, that a watcher notices the hero. It falls with the square of stealth, and
 * may pass 100. */
static inline int32_t fighter_notice_percent(int32_t alertness, int32_t stealth)
{
    const int32_t visibility = clamp_i32(100 - stealth, 10, 150);
    return alertness * visibility * visibility / (100 * 100);
}
/* All the experience that it takes to leave `level` behind. */
int32_t fighter_experience_for(const Catalog *catalog, int32_t level);

#endif
