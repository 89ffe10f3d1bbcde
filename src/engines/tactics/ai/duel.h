/* Whole games between bots, straight on a Battle, for training and measuring. */
#pragma once

#include "engines/tactics/ai/bot.h"

/* For a map that has no limit of its own. */
enum { DUEL_TURN_LIMIT = 100 };

typedef struct {
    bool is_random; /* and then the rest do not count */
    Skill skill;
    const json_t *profile; /* or NULL */
} Player;

typedef enum { DUEL_FIRST_WON, DUEL_SECOND_WON, DUEL_DRAWN } DuelResult;

typedef struct {
    DuelResult result;
    int turns;
} DuelOutcome;

typedef struct Duel Duel;

/* Borrows the map and the players' profiles. */
Duel *duel_new(const Scenario *scenario, const Player players[2]);
void duel_free(Duel *duel); /* accepts NULL */

/* Plays game `number` of a series. The players take the map's sides alternately; games 2n and
 * 2n + 1 have the same seed, with the sides swapped. False when the map cannot be opened. */
bool duel_play(Duel *duel, int64_t seed, int64_t number, DuelOutcome *outcome, Error *err);

/* Whether the map has sides that can each act, and a way for one to win. */
bool duel_is_playable(const Scenario *scenario);
