/* What many games counted: uses, counters and heatmaps. Nothing here depends on their order. */
#pragma once

#include "base/json.h"
#include "game/turn.h"
#include "trial/chance.h"

/* A game as far as counting goes. */
typedef struct {
    int64_t number;
    Audience seats;
    Audience winners; /* these two are empty after a draw */
    Audience losers;
} GameEnd;

typedef enum {
    COUNTED_GROUP,
    COUNTED_COUNTER,
    COUNTED_THING,
} CountedKind;

/* A thing's share is its part of all that a seat used of its group in one game, in MILLIONTHS. Its
 * edge in that game is the winners' mean share less the losers'. */
typedef struct {
    CountedKind kind;
    char group[COUNT_NAME_SIZE];
    char name[COUNT_NAME_SIZE]; /* empty for a group */
    int64_t games;              /* that counted it */
    Sums amounts;               /* of each game's total */

    /* A group's: the games in which both winners and losers used it, and those of one player. */
    int64_t contests;
    int64_t solo_wins;
    int64_t solo_losses;

    /* A thing's shares, or a counter's amounts in MILLIONTHS, over those games. */
    Sums of_winners;
    Sums of_losers;
    Sums of_solo_winners;
    Sums of_solo_losers;
    bool is_seated; /* a counter has been some seat's */

    Sums edges;
    Wide null_variance; /* of the sum of edges, had the winners been drawn by lot */
    int64_t best_edge;
    int64_t best_game; /* which had that edge, if it is above 0 */

    /* Scratch for the game being added. */
    int64_t seen_in;
    int64_t by_seat[VIEWERS_MAX];
} Counted;

typedef struct {
    char name[COUNT_NAME_SIZE];
    int width;
    int height;
    Wide *squares; /* row by row */
} Heatmap;

/* Zero is empty. Past the limits it keeps whatever comes first in order. */
typedef struct {
    int64_t games;
    int64_t contests;         /* games with both winners and losers */
    ARRAY(Counted *) counted; /* in order of kind, group and name */
    ARRAY(Heatmap) heatmaps;  /* in order of name and size */
    bool is_cut;
} Usage;

enum {
    USAGE_COUNTED_MAX = 2000,
    USAGE_HEATMAPS_MAX = 12,
};

void usage_free(Usage *usage);

/* `counts` is as in an Outcome, and cannot be trusted. */
void usage_add(Usage *usage, const GameEnd *ending, const json_t *counts);

/* NULL when no game has counted it. */
Counted *usage_find(const Usage *usage, CountedKind kind, const char *group, const char *name);
