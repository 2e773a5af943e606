/* Combat numbers and the statuses that change them, shared by the rules and the screens. Pure. */
#ifndef CATALOG_FIGHTER_H
#define CATALOG_FIGHTER_H

#include "catalog/blame.h"
#include "catalog/item.h"
#include "catalog/talents.h"

enum { STATUSES_MAX = 24 };

typedef struct {
    const StatusKind *kind;
    int32_t turns;
    Blame blame;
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

/* A lunge, which cannot miss, does this much of a blow's damage. */
enum { LUNGE_PERCENT = 200 };

/* A blow or a shot. */
typedef struct {
    Fighter fighter;
    int32_t ambush;  /* multiplies damage to the unaware */
    int32_t percent; /* of the usual damage */
    bool cannot_miss;
} Strike;

typedef struct {
    int32_t hit_percent;
    int32_t least, most; /* damage, if it hits */
    int32_t mean;        /* the same, in tenths */
} Odds;

/* Adds a status if there is room, or lengthens it if present. Returns whether it is new. */
bool statuses_add(Statuses *statuses, const StatusKind *kind, int32_t turns);
bool statuses_have(const Statuses *statuses, Conditions any_of);
void statuses_archive(Archive *archive, const Catalog *catalog, Statuses *statuses);
/* The same, for a bare list. To be loaded, it needs room for STATUSES_MAX. */
void statuses_archive_list(Archive *archive, const Catalog *catalog, Status *list, int32_t *count);

/* Inline, so that THINK may use it. */
static inline bool statuses_include(const Statuses *statuses, const StatusKind *kind)
{
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind == kind)
            return true;
    return false;
}

/* Of a monster with no statuses. */
static inline Bonus bonus_of_kind(const MonsterKind *kind)
{
    return (Bonus){.pace = 100,
                   .health = kind->regeneration,
                   .thorns = kind->thorns,
                   .conditions = kind->conditions};
}

/* Adds `more`, `times` over; pace and conditions count once. */
static inline void bonus_add(Bonus *sum, const Bonus *more, int32_t times)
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

Bonus bonus_of_monster(const MonsterKind *kind, const Statuses *statuses);
/* The bonus that an item gives while equipped. Each enchantment of a ring adds its bonus again. */
Bonus bonus_of_item(const Item *item);
Bonus bonus_of_hero(const Pack *pack, const Talents *talents, const Statuses *statuses);

Fighter fighter_of_kind(const MonsterKind *kind, const Bonus *bonus, bool shooting);
Fighter fighter_of_monster(const MonsterKind *kind, const Statuses *statuses, bool shooting);
/* The hero, attacking with `weapon`: what is wielded, a bow, a thrown thing, or NULL for a fist. */
Fighter fighter_of_hero(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                        const Item *weapon);
/* `weapon` may be NULL. */
Strike fighter_hero_blow(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                         const Item *weapon);
/* `means` is from pack_shot_means(). */
Strike fighter_hero_shot(const HeroClass *hero_class, int32_t level, const Bonus *bonus,
                         const Item *means);
/* The damage of a hit, from what fighter_roll_damage() gave. */
int32_t fighter_scale_damage(int32_t rolled, int32_t multiple, int32_t percent);
/* An ambush cannot miss. */
Odds fighter_odds(const Strike *strike, const Fighter *defender, bool ambush);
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
