#include "base/rng.h"

#include <assert.h>
#include <sodium.h>

enum {
    BLOCK_SIZE = 64,
    WORDS_IN_BLOCK = BLOCK_SIZE / 4,
};

Rng rng_from_seed(int64_t seed)
{
    char text[INT_TEXT_SIZE];
    Rng rng = { 0 };
    rng_mix(&rng, (Slice){ text, int_to_text(text, seed) });
    return rng;
}

Rng rng_from_system(void)
{
    Rng rng = { 0 };
    randombytes_buf(rng.key, sizeof rng.key);
    return rng;
}

void rng_mix(Rng *rng, Slice entropy)
{
    Rng mixed = { 0 };
    crypto_generichash(mixed.key, sizeof mixed.key, (const uint8_t *)entropy.data, entropy.size,
                       rng->key, sizeof rng->key);
    *rng = mixed;
}

static uint32_t next_word(Rng *rng)
{
    static const uint8_t nonce[crypto_stream_chacha20_NONCEBYTES];
    uint8_t block[BLOCK_SIZE] = { 0 };
    uint64_t position = (uint64_t)rng->position++;
    crypto_stream_chacha20_xor_ic(block, block, sizeof block, nonce, position / WORDS_IN_BLOCK,
                                  rng->key);
    const uint8_t *word = block + position % WORDS_IN_BLOCK * 4;
    return word[0] | (uint32_t)word[1] << 8 | (uint32_t)word[2] << 16 | (uint32_t)word[3] << 24;
}

uint32_t rng_below(Rng *rng, uint32_t bound)
{
    assert(bound > 0);
    /* The lowest 2^32 mod bound words would favour the small results. */
    uint32_t unfair = -bound % bound;
    uint32_t word = next_word(rng);
    while (word < unfair)
        word = next_word(rng);
    return word % bound;
}
