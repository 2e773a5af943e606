/* Effects, their handlers, and the reactions that set them off. Private to rules/. */
#ifndef RULES_EFFECT_H
#define RULES_EFFECT_H

#include "rules/action.h"

/* effect.c */
void effect_apply_all(GameState *state, Effects effects, const Cause *cause, Aim aim);
/* Applies one effect to `subject` alone: to its creature, or to its cell if the effect is on a
 * place. */
void effect_apply_to(GameState *state, const Effect *effect, const Cause *cause, Aim subject,
                     Aim aim);

/* A range of 1 is a touch, which does not pass between two walls or bars that meet at a corner. */
static inline bool effect_in_range(const GameState *state, Point from, Point to, int32_t range)
{
    return point_within(from, to, range) &&
           (range > 1 || grid_has_gap(&state->world.level->grid, from, to));
}

/* reaction.c: runs an actor's reactions to a trigger. Returns false if one replaces what it
 * would do by nature. `other` may be NULL. */
bool reaction_run(GameState *state, Actor *actor, Trigger trigger, Actor *other);
/* The same, for a trigger that is about a waypoint. */
bool reaction_run_at(GameState *state, Actor *actor, Trigger trigger, Actor *other, Point at);

/* effect_mind.c: drops all that a monster knows and means to do. */
void effect_wipe_mind(const GameState *state, Actor *monster);

/* One effect as it happens. */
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

/* Lists the cells that an effect covers, before it changes what can be seen through. */
void effect_find_cells(const EffectContext *it, Cells *cells);

#endif
