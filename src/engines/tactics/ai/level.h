/* The bots' arithmetic. */
#pragma once

#include "engines/tactics/fixed.h"

/* A feature's value, from 0 to FULL; some of our own go down to -FULL. */
typedef int32_t Level;
enum { FULL = 1024 };

/* What something is worth to its owner. The mode's average unit is worth UNIT_WORTH. */
typedef int32_t Worth;
enum { UNIT_WORTH = 1000, WORTH_MAX = 100 * UNIT_WORTH };

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

/* `part` of `whole`, kept from 0 to FULL. */
static inline Level level_of(int64_t part, int64_t whole)
{
    return part <= 0 ? 0 : part >= whole ? FULL : (Level)(part * FULL / whole);
}

static inline int32_t scaled(int64_t amount, Level level)
{
    return (int32_t)(amount * level / FULL);
}

/* Rises ever more slowly, so that no worth is too great to tell from a greater. Keeps the sign. */
static inline Level level_of_worth(Worth worth)
{
    enum { HALF_WAY = 800 };
    Worth kept = fixed_clamp(worth, -10 * WORTH_MAX, 10 * WORTH_MAX);
    return kept * FULL / ((kept < 0 ? -kept : kept) + HALF_WAY);
}

static inline Worth share_of(Worth worth, Fixed share)
{
    return (Worth)((int64_t)worth * share / FIXED_ONE);
}

/* SplitMix64's finaliser, for noise and for the keys of caches. */
static inline uint64_t stir(uint64_t seed, uint64_t with)
{
    uint64_t bits = seed + (with + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static inline Level noise_of(uint64_t seed, uint64_t with)
{
    return (Level)(stir(seed, with) % FULL);
}
