/* What things are worth to the hero in the long run, judged by their fields. Pure. */
#ifndef BOT_VALUATION_H
#define BOT_VALUATION_H

#include "player/view.h"

enum { WORTH_BUYING = 30, WORTH_PRICELESS = 1000 };

bool valuation_has_effect(Effects effects, EffectKind kind);
/* Whether any would be unwelcome to the one that it falls on. */
bool valuation_is_harmful(Effects effects);
/* Whether any is a gain that keeps, so that there is no better time for it than now. */
bool valuation_is_lasting(Effects effects);

/* In tenths: the mean of a roll, and what one fighter does to another in a turn. */
int32_t valuation_mean_tenths(Dice dice);
int32_t valuation_damage_a_turn(const Fighter *attacker, const Fighter *defender);

/* These are by how much the hero would fight better, in thousandths. */
int32_t valuation_of_equipping(const View *view, const Item *item);
int32_t valuation_of_enchanting(const View *view, int32_t slot);
int32_t valuation_of_perk(const View *view, const Perk *perk);
int32_t valuation_of_bonus(const View *view, const Bonus *more);

/* Of a place in the pack: 0 for junk, up to WORTH_PRICELESS. */
int32_t valuation_of_carrying(const View *view, const Item *item);

#endif
