/* Small integer helpers. Pure. */
#ifndef BASE_NUM_H
#define BASE_NUM_H

#include <stdint.h>

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high)
{
    return max_i32(low, min_i32(value, high));
}

static inline int32_t abs_i32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign_i32(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline int64_t min_i64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* 2^64 over the golden ratio. Its multiples lie evenly, however many are taken. */
#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* The SplitMix64 finaliser: a bijection in which every input bit affects every output bit. */
static inline uint64_t mix_u64(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

#endif
