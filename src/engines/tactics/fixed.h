/* Health, power and ratios, in millionths, so that a battle is the same on every machine. */
#pragma once

#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_ONE = 1000000, FIXED_MAX = 2000 * FIXED_ONE };

static inline Fixed fixed_clamp(int64_t value, Fixed low, Fixed high)
{
    return value < low ? low : value > high ? high : (Fixed)value;
}

/* Rounds to the nearest millionth, halves away from zero, and stops at FIXED_MAX either way. */
static inline Fixed fixed_times(Fixed a, Fixed b)
{
    int64_t product = (int64_t)a * b;
    int64_t half = product < 0 ? -FIXED_ONE / 2 : FIXED_ONE / 2;
    return fixed_clamp((product + half) / FIXED_ONE, -FIXED_MAX, FIXED_MAX);
}

/* For numbers in files, and for nothing that happens in play. */
static inline Fixed fixed_from_real(double value)
{
    double scaled = value * FIXED_ONE + (value < 0 ? -0.5 : 0.5);
    return scaled < -FIXED_MAX ? -FIXED_MAX : scaled > FIXED_MAX ? FIXED_MAX : (Fixed)scaled;
}

static inline double fixed_to_real(Fixed value)
{
    return (double)value / FIXED_ONE;
}
