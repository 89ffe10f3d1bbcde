/* A series of games between bots. Each game depends only on the series and its own number, so they
 * can be played in any order, by any number of workers. A series is the object {seed, bots: [name],
 * players, entry?, options, turn_limit, first, end} and a game's report is {game, actions, moves:
 * {name: count}, places?: [for each seat], fault?} where a game with neither of the last two was
 * stopped at the turn limit. */
#pragma once

#include "game/game.h"

/* The name of the bot that has this seat in this game. */
const char *series_bot_in(const json_t *series, int64_t game, Viewer seat);

/* Plays one game in this process. `before_request` may be NULL. The caller releases the report. */
json_t *series_play(const Ruleset *ruleset, const Limits *limits, const json_t *series,
                    int64_t game, void (*before_request)(RequestKind kind));
