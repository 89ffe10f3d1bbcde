/* One match: its players, from its beginning to their places. */
#pragma once

#include "engines/script/inside.h"

Contest contest_copy(const Contest *contest);
void contest_free(Contest *contest);

/* contest.c */

/* The next after `player` who is still in, or 0 if nobody is. */
PlayerNumber contest_after(const Script *script, PlayerNumber player);

/* Those whom it needs a move from. */
Players contest_awaited(const Script *script);

/* True for a player who is still in, though nobody has their seat, as after loading a save. */
bool contest_is_vacant(const Script *script, PlayerNumber player);
void contest_fill_vacancies(Script *script, Turn *turn);

/* Begins the next match with those who are seated, or opens a free table. */
bool contest_begin(Run *run, Error *err);

/* Passes the turn on if it is theirs. At a free table that is all. */
void contest_put_out(Run *run, PlayerNumber player, bool forfeits);

/* result.c */

/* How a match is to end. Those who have forfeited come last, whatever it says. */
typedef struct {
    Players winners;
    const int64_t *scores; /* by player less 1, or NULL */
    bool is_lost;
    Players unscored; /* those who are out and were given no score: they come after the rest */
} Finish;

/* Gives everybody a place. It does nothing to a match that is over. */
void contest_end(Run *run, Finish finish);
void contest_end_if_decided(Run *run);

/* Tells the table and the core how the match has ended. */
void contest_conclude(Run *run);

/* Fills `order` with the players, best first. */
void contest_rank(const Contest *contest, PlayerNumber order[SEATS_MAX]);
