/* A series of games between bots. Each game depends only on the series and its own number, so they
 * can be played in any order, by any number of workers. A series is the object {seed, bots: [name],
 * players, entry?, options, turn_limit, counts?, first, end} and a game's report is {game, actions,
 * counts? (as in an Outcome, if the series asks), places?: [for each seat], fault?} where a game
 * with neither of the last two was stopped at the turn limit. */
#pragma once

#include "trial/sitting.h"

/* The name of the bot that has this seat in this game. */
const char *series_bot_in(const json_t *series, int64_t game, Viewer seat);

/* Plays one game in this process. `before_request` may be NULL. The caller releases the report. */
json_t *series_play(const Ruleset *ruleset, const Limits *limits, const json_t *series,
                    int64_t game, void (*before_request)(RequestKind kind));

typedef struct {
    Runner *runner; /* as in a SittingPlan */

    /* Hears every answer, and returns whether to play on. */
    bool (*hear)(void *context, const Request *request, const Outcome *outcome);
    void *context;
    Buffer *snapshot; /* optional: gets the game as it ends, unless its worker cannot say */
} Rerun;

/* Plays the same game as series_play does, for somebody to look at. */
json_t *series_play_again(const json_t *series, int64_t game, Rerun rerun);
