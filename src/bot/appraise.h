/* What a set of effects would do for the hero in the fight at hand: the health that it would save,
 * in tenths, which is negative if it would do more harm than good. Pure. */
#ifndef BOT_APPRAISE_H
#define BOT_APPRAISE_H

#include "bot/forecast.h"

int32_t appraise_effects(const View *view, const Forecast *forecast, Effects effects, Point target);
/* The same measure, for plain damage to one foe. */
int32_t appraise_damage(const Forecast *forecast, const Threat *threat, int32_t tenths);

#endif
