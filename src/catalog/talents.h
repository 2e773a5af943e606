/* The perks that a hero has taken, and the abilities that they taught: plain values that the world
 * and the view share. Pure. */
#ifndef CATALOG_TALENTS_H
#define CATALOG_TALENTS_H

#include "catalog/catalog.h"

enum { HERO_LEVEL_MAX = 30, TALENTS_MAX = HERO_LEVEL_MAX + 8, OFFERS_MAX = 3 };

typedef struct {
    const Perk *perk;
    GameMs ready_ms; /* when its ability, if it has one, can next be used */
} Talent;

/* In the order taken. A perk of several ranks is there once for each. */
typedef struct {
    Talent at[TALENTS_MAX];
    int32_t count;
    int32_t owed; /* levels gained for which none has been chosen yet */
} Talents;

typedef struct {
    const Perk *at[OFFERS_MAX];
    int32_t count;
} Offers;

int32_t talents_rank(const Talents *talents, const Perk *perk);
/* What may be chosen now; none if nothing is owed. The same until a choice is made. */
Offers talents_offers(const Talents *talents, const HeroClass *hero_class, int32_t level,
                      uint64_t seed);
/* Turns to wait after a spell or ability. */
int32_t talents_cooldown(int32_t turns, const Bonus *bonus, bool of_hero);
/* These are for a talent with an ability, whose `ready_ms` is when all its charges are back. */
GameMs talents_wait_ms(const Talent *talent, const Bonus *bonus, GameMs now_ms);
int32_t talents_charges(const Talent *talent, const Bonus *bonus, GameMs now_ms);
void talents_spend(Talent *talent, const Bonus *bonus, GameMs now_ms);
void talents_archive(Archive *archive, const Catalog *catalog, Talents *talents);

#endif
