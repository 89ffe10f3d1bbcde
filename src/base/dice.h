/* Dice expressions such as 4d6kh3+2, in the dialect of docs/dice.md. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/fraction.h"
#include "base/limits.h"
#include "base/rng.h"

/* The dice and what is left of the limits. Rolls that share a roller share its allowance. */
typedef struct {
    Rng *rng;
    const Limits *limits;
    int64_t dice_left;
    int64_t spare_rolls; /* for rerolls and explosions */
} Roller;

Roller dice_roller(Rng *rng, const Limits *limits);

/* Rolls `expression` and appends its working, such as `(5)+(2+3+1)+2=13`.
 * ERR_INVALID means that it is no expression at all, and then no dice were used. Any other error
 * is an expression that cannot be rolled. After an error `working` holds a fragment. */
bool dice_roll(Roller *roller, Slice expression, Fraction *total, Buffer *working, Error *err);
