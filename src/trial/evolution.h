/* Separable CMA-ES (Ros and Hansen, 2008): finds the numbers that score best, from noisy scores.
 * A generation depends only on the state and the seed, so a search can be stopped and taken up. */
#pragma once

#include "base/json.h"

typedef struct {
    size_t size; /* of each of these four */
    double *mean;
    double *variances;
    double *step_path;
    double *variance_path;
    double step;
    int64_t generation; /* how many have been learnt from */
} Evolution;

/* Begins at 0, with a spread of 1. */
Evolution evolution_new(size_t size);
void evolution_free(Evolution *evolution);

/* Fills `points` with `count` of them, in opposite pairs. `count` is even, and at least 4. */
void evolution_sample(const Evolution *evolution, int64_t seed, size_t count, double *points);

/* Moves towards those that scored highest. */
void evolution_learn(Evolution *evolution, size_t count, const double *points,
                     const double *scores);

/* Its whole state, to be stored. The caller releases it. */
json_t *evolution_write(const Evolution *evolution);

/* Into a new one of the same size. False when `stored` is not such a one. */
bool evolution_read(Evolution *evolution, const json_t *stored);
