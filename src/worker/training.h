/* Tuning a mode's weights by self-play, a generation at a time. */
#pragma once

#include "trial/evolution.h"
#include "worker/sparring.h"

/* One weight that is being tuned. */
typedef struct {
    const char *module;
    char *key;
    double start;
} Gene;

typedef struct {
    Gym gym;
    const json_t *mode; /* from sparring_survey; borrowed, as is the next */
    const json_t *maps;
    int64_t seed;
    int64_t population; /* even */
    int64_t games;      /* for each candidate in a generation; even */
    ARRAY(Gene) genes;
    Evolution evolution;
} Training;

/* Follows filling in all that comes before `genes`. */
void training_begin(Training *training);
void training_free(Training *training);

/* `*share` is what the candidates won of their games, with a draw as half. */
bool training_step(Training *training, double *share, Error *err);

/* The best guess so far, as a profile. The caller releases it. */
json_t *training_profile(const Training *training);

/* Plays that against the untrained bot, at least `games` times, on seeds that no generation has. */
bool training_test(const Training *training, int64_t games, Bout *result, Error *err);

/* All that decides the next generation. The caller releases it. */
json_t *training_write(const Training *training);

/* Takes up what training_write gave, with its seed and sizes. It must be of the same weights. */
bool training_read(Training *training, const json_t *stored, Error *err);

enum { TRAINING_POPULATION_MAX = 1000, TRAINING_GAMES_MAX = 100000 };
