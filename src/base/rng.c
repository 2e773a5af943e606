#include "base/rng.h"

#include <assert.h>

Rng rng_stream(uint64_t seed, RngStream stream, uint64_t key, uint64_t subkey)
{
    uint64_t state = mix_u64(seed + GOLDEN_GAMMA);
    state = mix_u64(state + GOLDEN_GAMMA * (uint64_t)stream);
    state = mix_u64(state + GOLDEN_GAMMA * key);
    return (Rng){mix_u64(state + GOLDEN_GAMMA * subkey)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return mix_u64(rng->state);
}

int32_t rng_below(Rng *rng, int32_t bound)
{
    assert(bound > 0);
    return (int32_t)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

int32_t rng_between(Rng *rng, int32_t low, int32_t high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int32_t percent)
{
    return rng_below(rng, 100) < percent;
}

Point rng_point(Rng *rng, Rect within)
{
    return rect_cell(within, rng_below(rng, rect_area(within)));
}

int32_t rng_roll(Rng *rng, Dice dice)
{
    int32_t total = dice.bonus;
    for (int32_t i = 0; i < dice.count; i++)
        total += rng_between(rng, 1, dice.sides);
    return total;
}
