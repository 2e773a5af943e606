/* One effect as it happens, and its handlers. Private to rules/. */
#ifndef RULES_EFFECT_H
#define RULES_EFFECT_H

#include "rules/act.h"

typedef struct {
    GameState *state;
    const Effect *effect;
    const Cause *cause;
    Actor *target; /* alive, for an effect on a body; NULL for one on a place */
    Point at;      /* the target's cell, or the place */
    Aim aim;       /* what the whole list of effects was directed at */
    int32_t amount;
} EffectContext;

#define EFFECT_PROTOTYPE(upper, lower, subject, text) void effect_##lower(const EffectContext *it);
EFFECT_LIST(EFFECT_PROTOTYPE)

enum { COVERED_MAX = (2 * EFFECT_RADIUS_MAX + 1) * (2 * EFFECT_RADIUS_MAX + 1) };

typedef struct {
    Point at[COVERED_MAX];
    int32_t count;
} Cells;

/* All that it covers, found before it changes what can be seen through. */
void effect_find_cells(const EffectContext *it, Cells *cells);

#endif
