/* The part of a board that no order can change: neutral entities that do nothing. Every copy of a
 * battle shares it, which is what makes copying cheap. */
#pragma once

#include "base/memory.h"
#include "engines/tactics/scenario.h"

typedef struct {
    EntityId id;
    TypeId type;
    Square at;
} Scenery;

typedef struct {
    const Scenario *scenario;
    int width;
    int height;
    int squares;
    int64_t seed;           /* the generator's, or 0 */
    ARRAY(Scenery) scenery; /* once sealed, by square and then from the highest layer down */
    uint32_t *first;        /* for each square and one more, where its scenery begins */
    uint8_t *column;        /* for each square, to save dividing */
    uint8_t *row;
    Vision *land;        /* for each square, its scenery's bonus and whether that conceals */
    Square (*beside)[4]; /* each square's neighbours, with NOWHERE past an edge */
} Ground;

/* True when such an entity belongs to the ground. */
bool ground_takes(const Type *type, Team team);

/* An empty board, to push scenery to and then seal. It may be sealed again after a change. */
Ground *ground_new(const Scenario *scenario);
void ground_seal(Ground *ground);
void ground_free(Ground *ground); /* accepts NULL */

static inline int ground_distance(const Ground *ground, Square a, Square b)
{
    int across = ground->column[a] - ground->column[b];
    int up = ground->row[a] - ground->row[b];
    return (across < 0 ? -across : across) + (up < 0 ? -up : up);
}

/* NOWHERE when that is off the board. */
static inline Square ground_square(const Ground *ground, int64_t x, int64_t y)
{
    bool is_on = x >= 0 && y >= 0 && x < ground->width && y < ground->height;
    return is_on ? (Square)(y * ground->width + x) : NOWHERE;
}

static inline const Scenery *ground_begin(const Ground *ground, Square at)
{
    return ground->scenery.items + ground->first[at];
}

static inline const Scenery *ground_end(const Ground *ground, Square at)
{
    return ground->scenery.items + ground->first[at + 1];
}

/* Walks the squares in a band of distances, row by row:
 *   for (Band band = band_around(ground, at, 1, 2); band_next(&band);) use(band.square); */
typedef struct {
    const Ground *ground;
    int centre_x;
    int centre_y;
    int min_range;
    int max_range;
    int x;
    int y;
    int last_x;
    int last_y;
    Square square;
    int distance;
} Band;

Band band_around(const Ground *ground, Square centre, int min_range, int max_range);
bool band_next(Band *band);
