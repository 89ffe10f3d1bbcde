/* One term of a dice expression, such as 4d6r1kh3: dice of one size and what is done to them. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"

/* The faces from `low` to `high`. A comparison such as >=5 is one of these. */
typedef struct {
    int64_t low;
    int64_t high;
} Faces;

typedef enum {
    EXPLODE_NEVER,
    EXPLODE_ADD,
    EXPLODE_COMPOUND,
    EXPLODE_PENETRATE,
} Explosion;

typedef enum {
    KEEP_ALL,
    KEEP_HIGHEST,
    KEEP_LOWEST,
    DROP_HIGHEST,
    DROP_LOWEST,
} Keeping;

enum { REROLLS_MAX = 8 };

typedef struct {
    int64_t count;
    Faces die;
    struct {
        Faces faces;
        bool once;
    } rerolls[REROLLS_MAX];
    int reroll_count;
    Explosion explosion;
    Faces explodes;
    Keeping keeping;
    int64_t keep_count;
    bool counts_successes;
    Faces success;
    bool counts_failures;
    Faces failure;
} DicePool;

/* Rolls the pool and appends what fell, as `(2+3+1)`, to `working`. Rerolls and explosions take
 * from `*spare_rolls`. Refuses a pool that could never finish, and one that runs out of them. */
bool dice_pool_roll(const DicePool *pool, Rng *rng, int64_t *spare_rolls, int64_t *total,
                    Buffer *working, Error *err);
