/* Plays a series of games (trial/series.h) in several workers at once. It blocks. */
#pragma once

#include <stdatomic.h>

#include "game/ruleset.h"
#include "trial/tally.h"

typedef struct {
    const Ruleset *ruleset;
    const Limits *limits;
    int64_t games;
    int64_t workers;
    void (*progress)(const Tally *tally, int64_t games); /* after each game; may be NULL */

    /* Each is optional. The first two leave the tally with the games that had ended by then. */
    const atomic_bool *cancelled;
    int64_t limit_ms;
    atomic_llong *played; /* goes up by one for each game */

    /* Optional. Gets each game's report in place of the tally. */
    void (*hear)(void *context, const json_t *report);
    void *context;
} Simulation;

/* Adds each game to `tally`, whose series it plays. A game that ends its worker is a fault, and the
 * rest go on. False when no worker can be started. */
bool simulation_run(const Simulation *simulation, Tally *tally, Error *err);
