/* Finding somewhere to put pieces that nobody has placed. */
#pragma once

#include "engines/tabletop/play.h"

enum {
    PLACING_GAP = 8,
    PLACING_ALL = 100, /* for `showing` */
};

/* The free place for this design that is nearest the middle of the scene, where people are most
 * likely to be looking. The middle itself if there is none near it. */
Point placing_free_spot(const Play *play, const Design *design);

/* The top left corner of the room to the right of a piece, or of a free place if it is not on the
 * table. */
Point placing_beside(const Play *play, const Piece *piece);

/* Hands out places in rows, from left to right. */
typedef struct {
    Point corner;
    int64_t width;
    int64_t showing; /* the percentage of each piece that the next leaves uncovered */
    Point next;      /* from the corner */
    int64_t row_height;
} Rows;

/* Rows that these pieces will fill to make a block somewhat wider than it is high. */
Rows placing_rows(const Pieces *pieces, Point corner, int64_t showing);
Point placing_next(Rows *rows, const Design *design);
