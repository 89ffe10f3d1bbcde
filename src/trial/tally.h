/* What a series of games came to. */
#pragma once

#include "base/json.h"
#include "game/parts.h"

typedef struct {
    const json_t *series; /* as in series.h; borrowed */
    int64_t games;
    int64_t finished;
    int64_t draws;
    int64_t faults;
    int64_t actions;
    int64_t wins_by_seat[SEATS_MAX];
    json_t *wins_by_bot;
    json_t *moves;          /* how often each was made */
    ARRAY(int64_t) lengths; /* of the finished games, in any order */
    int64_t first_faulty;   /* the lowest number of a game with a fault */
    Error first_fault;
} Tally;

Tally tally_new(const json_t *series);
void tally_free(Tally *tally);

/* The result does not depend on the order of the reports. */
void tally_add(Tally *tally, const json_t *report);

/* The first is what `toybox simulate --json` prints. The caller releases it. */
json_t *tally_figures(const Tally *tally, double seconds);
void tally_write_text(const Tally *tally, double seconds, Buffer *out);

/* Wilson's 95% interval for a share. */
typedef struct {
    double share;
    double low;
    double high;
} Interval;

Interval tally_interval(int64_t wins, int64_t games);
