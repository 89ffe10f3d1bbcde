#include "engines/tabletop/placing.h"

#include <stdlib.h>

enum {
    GAP = 8,
    /* The places tried form a grid that reaches this many cells each way from the middle. */
    REACH = 4,
    SIDE = 2 * REACH + 1,
    CELLS = SIDE * SIDE,
};

static Point spot_in(int cell, const Design *design)
{
    return (Point){ (cell % SIDE - REACH) * (design->width + GAP),
                    (cell / SIDE - REACH) * (design->height + GAP) };
}

static bool overlaps(const Piece *piece, Point spot, const Design *design)
{
    return 2 * llabs(piece->x - spot.x) < piece->design->width + design->width &&
           2 * llabs(piece->y - spot.y) < piece->design->height + design->height;
}

Point placing_free_spot(const Surface *surface, const Design *design)
{
    bool taken[CELLS] = { false };
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        for (int cell = 0; piece->holder == ON_TABLE && cell < CELLS; cell++)
            taken[cell] |= overlaps(piece, spot_in(cell, design), design);
    }
    Point nearest = { 0, 0 };
    int64_t least = INT64_MAX;
    for (int cell = 0; cell < CELLS; cell++) {
        Point spot = spot_in(cell, design);
        int64_t distance = spot.x * spot.x + spot.y * spot.y;
        if (!taken[cell] && distance < least) {
            nearest = spot;
            least = distance;
        }
    }
    return nearest;
}
