/* A ChaCha20 stream: nobody without the key can predict it from what it has given. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

#define RNG_KEY_SIZE 32

/* The whole state is `key` and `position`, which may be stored and set freely. */
typedef struct {
    uint8_t key[RNG_KEY_SIZE];
    int64_t position; /* 32-bit words used so far */
} Rng;

/* The same seed gives the same stream on every machine. */
Rng rng_from_seed(int64_t seed);
Rng rng_from_system(void);

/* Starts a new stream that neither the old key nor `entropy` alone would predict. */
void rng_mix(Rng *rng, Slice entropy);

/* Each of 0 to `bound` - 1 is equally likely. `bound` is at least 1. */
uint32_t rng_below(Rng *rng, uint32_t bound);
