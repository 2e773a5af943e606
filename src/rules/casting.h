/* One effect as it happens, and its handlers. Private to rules/. */
#ifndef RULES_CASTING_H
#define RULES_CASTING_H

#include "rules/act.h"

typedef struct {
    Play *play;
    const Effect *effect;
    const Doer *doer;
    Actor *target; /* alive, for an effect on a body; NULL for one on a place */
    Point at;      /* the target's cell, or the place */
    Aim aim;       /* what the whole list of effects was directed at */
    int32_t amount;
} Casting;

#define EFFECT_PROTOTYPE(upper, lower, subject, text) void effect_##lower(const Casting *it);
EFFECT_LIST(EFFECT_PROTOTYPE)

/* The cells that an effect may cover; effect_reaches() says which of them it does. */
Rect effect_area(const Casting *it);
bool effect_reaches(const Casting *it, Point cell);

#endif
