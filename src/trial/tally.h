/* What a series of games came to. */
#pragma once

#include "base/json.h"
#include "trial/usage.h"

/* How a seat or a bot has done in the finished games that it played. */
typedef struct {
    int64_t games;
    int64_t wins;
    int64_t fair; /* the wins that drawing lots would have given it, in MILLIONTHS */
} Showing;

typedef struct {
    char *name;
    Showing showing;
} Entrant;

typedef enum {
    ODD_FAULT,
    ODD_UNFINISHED,
    ODD_LONGEST,
    ODD_SHORTEST,
    ODD_DRAWN,
    ODD_KINDS,
} OddKind;

/* A game that is worth a look. */
typedef struct {
    int64_t rank; /* the lowest are kept */
    int64_t game;
    int64_t actions;
    Error fault;
} OddGame;

typedef ARRAY(OddGame) OddGames;

typedef struct {
    const json_t *series; /* as in series.h; borrowed */
    int64_t games;
    int64_t finished;
    int64_t draws;
    int64_t faults;
    int64_t actions;
    int64_t wins_by_seat[SEATS_MAX];
    json_t *wins_by_bot;
    ARRAY(int64_t) lengths; /* of the finished games, in any order */
    int64_t first_faulty;   /* the lowest number of a game with a fault */
    Error first_fault;

    int64_t of_people; /* how many of the games */
    Showing seats[SEATS_MAX];
    ARRAY(Entrant) entrants; /* in order of name */
    OddGames odd[ODD_KINDS]; /* a few of each, in order; no two with the same fault */
    Usage usage;             /* of the finished games and those stopped at the limit */
} Tally;

Tally tally_new(const json_t *series);
void tally_free(Tally *tally);

/* The result does not depend on the order of the reports, which cannot be trusted. A game that
 * people played has a number below 0, and says who played as `entrants: [{seat, name}]`, in the
 * order of its `places`. */
void tally_add(Tally *tally, const json_t *report);

/* The first is what `toybox simulate --json` prints. The caller releases it. */
json_t *tally_figures(const Tally *tally, double seconds);
void tally_write_text(const Tally *tally, double seconds, Buffer *out);
