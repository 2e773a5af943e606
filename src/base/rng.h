/* Seeded random streams (SplitMix64) and dice. Pure: all state is in the Rng that is passed.
 *
 * C leaves the order of operands and arguments open, and compilers differ. Never draw twice from
 * one stream in one expression. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include "base/geom.h"

typedef struct {
    uint64_t state;
} Rng;

/* Separate streams keep one part's draws from shifting another's. */
typedef enum {
    STREAM_LEVEL = 1,
    STREAM_RULES,
    STREAM_THOUGHT,
    STREAM_TOOL,
    STREAM_PERKS,
    STREAM_APPEARANCES
} RngStream;

/* `count` dice of `sides` sides, plus `bonus`: 2d6+1. */
typedef struct {
    int32_t count, sides, bonus;
} Dice;

Rng rng_stream(uint64_t seed, RngStream stream, uint64_t key, uint64_t subkey);
uint64_t rng_next(Rng *rng);
/* In [0, bound); `bound` must be positive. */
int32_t rng_below(Rng *rng, int32_t bound);
/* In [low, high]. */
int32_t rng_between(Rng *rng, int32_t low, int32_t high);
bool rng_percent(Rng *rng, int32_t percent);
Point rng_point(Rng *rng, Rect within);
int32_t rng_roll(Rng *rng, Dice dice);

static inline int32_t dice_min(Dice dice)
{
    return dice.count + dice.bonus;
}

static inline int32_t dice_max(Dice dice)
{
    return dice.count * dice.sides + dice.bonus;
}

#endif
