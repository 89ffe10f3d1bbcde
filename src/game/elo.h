/* Elo ratings, in hundredths of a point, for matches of any number of players. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    ELO_POINT = 100,
    ELO_START = 1500 * ELO_POINT,
};

typedef struct {
    int place; /* lower is better, and equal places are a draw */
    int64_t before;
    int64_t after;
} Rated;

/* Fills each `after`. What some gain the others lose, exactly. */
void elo_rate(Rated *players, size_t count);

/* In whole points, as people are shown it. */
int64_t elo_points(int64_t rating);
