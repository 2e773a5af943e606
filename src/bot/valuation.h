/* What things are worth to the hero in the long run, judged by their fields. Pure. */
#ifndef BOT_VALUATION_H
#define BOT_VALUATION_H

#include "player/view.h"

enum { WORTH_BUYING = 30, WORTH_PRICELESS = 1000 };

/* Whether any of the effects harms its target. */
bool valuation_is_harmful(Effects effects);
/* Whether any of the effects is a permanent gain, and so best used at once. */
bool valuation_is_lasting(Effects effects);

/* In tenths: the mean of a roll, and what one fighter does to another in a turn. */
int32_t valuation_mean_tenths(Dice dice);
int32_t valuation_damage_a_turn(const Fighter *attacker, const Fighter *defender);

/* Each returns how much better the hero would fight, in thousandths. */
int32_t valuation_of_equipping(const View *view, const Item *item);
int32_t valuation_of_enchanting(const View *view, int32_t slot);
int32_t valuation_of_perk(const View *view, const Perk *perk);
int32_t valuation_of_bonus(const View *view, const Bonus *more);

/* On the scale of a perk. */
int32_t valuation_of_talisman(const View *view, const ItemKind *kind);
/* What an item is worth as a use of a pack slot: 0 for junk, up to WORTH_PRICELESS. */
int32_t valuation_of_carrying(const View *view, const Item *item);

#endif
