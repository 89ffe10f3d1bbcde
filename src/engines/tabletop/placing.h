/* Finding somewhere to put a piece that nobody has placed. */
#pragma once

#include "engines/tabletop/surface.h"

typedef struct {
    int64_t x;
    int64_t y;
} Point;

/* The free place for this design that is nearest the middle of the table, where people are most
 * likely to be looking. The middle itself if there is none near it. */
Point placing_free_spot(const Surface *surface, const Design *design);
