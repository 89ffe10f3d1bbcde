/* What to make, from a set-up or a drawer. docs/looks.md gives the keys. */
#pragma once

#include "engines/tabletop/standard.h"

enum {
    NESTING_MAX = 16, /* decks and containers around a piece */
    LABEL_CHARS_MAX = 60,
    NUMBER_MAX = 999999999,
    PLACED_MAX =
        1000000, /* placements, past any table's limit; reading stops there, to bound its memory */
};

typedef struct Placement Placement;
struct Placement {
    const Design *design;
    Design *own; /* the same, when it came from a look */
    Point at;
    int64_t count;
    int64_t angle;
    int64_t face;
    int64_t number;
    char *label;
    bool shuffle;
    bool locked;
    bool hidden;
    ARRAY(Placement) holds;
    int64_t pieces; /* in all, with what they hold; it stops counting far past any limit */
    int64_t inner;  /* the placements within it, at any depth */
};

/* Where the new pieces will be. */
typedef struct {
    const Design *holder; /* NULL for the table */
    int64_t depth;        /* the decks and containers that will be around them */
} Destination;

/* Whatever happens, the caller calls placement_clear. */
bool placement_read(Placement *placement, const json_t *source, const Standard *standard,
                    Destination destination, Error *err);
void placement_clear(Placement *placement);

/* Refuses what cannot go there, or would be nested too deep. */
bool placement_fits(const Design *design, Destination destination, Error *err);
