/* Exact arithmetic, so that floor(1/49*49) is 1. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* In lowest terms, with `below` positive and both at most 2^53. */
typedef struct {
    int64_t above;
    int64_t below;
} Fraction;

static inline Fraction fraction_whole(int64_t value)
{
    return (Fraction){ value, 1 };
}

/* Works out `a` + - * or / `b`. False when the result is too large, or `b` is a zero divisor. */
bool fraction_apply(Fraction a, char operation, Fraction b, Fraction *result);

Fraction fraction_floor(Fraction value);
Fraction fraction_ceil(Fraction value);
Fraction fraction_round(Fraction value); /* halves go up */
Fraction fraction_abs(Fraction value);

/* Appends a JSON number, rounded to at most `decimals` places (up to 18). */
void fraction_write(Buffer *out, Fraction value, int decimals);
