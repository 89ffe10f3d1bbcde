#include "engines/tabletop/placing.h"

enum {
    /* The places tried form a grid that reaches this many cells each way from the middle. */
    REACH = 4,
    SIDE = 2 * REACH + 1,
    CELLS = SIDE * SIDE,
};

static Point spot_in(int cell, const Design *design)
{
    return (Point){ (cell % SIDE - REACH) * (design->width + PLACING_GAP),
                    (cell / SIDE - REACH) * (design->height + PLACING_GAP) };
}

static Box box_in(int cell, const Design *design)
{
    return box_around(spot_in(cell, design), design->width, design->height);
}

/* Where it lands must not betray a piece that the players cannot see. */

static void find_taken(const Play *play, const Design *design, bool taken[CELLS])
{
    for (int cell = 0; cell < CELLS; cell++)
        taken[cell] = fog_touches(&play->surface->fog, play->scene, box_in(cell, design));
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&play->surface->by_id, &cursor));) {
        if (piece_is(piece, KIND_BOARD) || !sight_is_plain(play->surface, piece, play->scene))
            continue;
        Box bounds = piece_bounds(piece);
        for (int cell = 0; cell < CELLS; cell++)
            taken[cell] |= boxes_overlap(bounds, box_in(cell, design));
    }
}

Point placing_free_spot(const Play *play, const Design *design)
{
    bool taken[CELLS];
    find_taken(play, design, taken);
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

Point placing_beside(const Play *play, const Piece *piece)
{
    const Piece *root = surface_root(play->surface, piece);
    if (root->holder != ON_TABLE)
        return placing_free_spot(play, play->surface->rules->standard.crate);
    Box bounds = piece_bounds(root);
    return (Point){ bounds.right + PLACING_GAP, bounds.top };
}

static int64_t stride(const Design *design, int64_t showing)
{
    return (design->width + PLACING_GAP) * showing / PLACING_ALL;
}

Rows placing_rows(const Pieces *pieces, Point corner, int64_t showing)
{
    int64_t area = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        const Design *design = pieces->items[i]->design;
        area += stride(design, showing) * (design->height + PLACING_GAP);
    }
    return (Rows){ .corner = corner, .width = square_root(2 * area), .showing = showing };
}

Point placing_next(Rows *rows, const Design *design)
{
    if (rows->next.x >= rows->width && rows->next.x > 0) {
        rows->next = (Point){ 0, rows->next.y + rows->row_height + PLACING_GAP };
        rows->row_height = 0;
    }
    Point corner = point_plus(rows->corner, rows->next);
    rows->next.x += stride(design, rows->showing);
    rows->row_height = larger(rows->row_height, design->height);
    return point_plus(corner, (Point){ design->width / 2, design->height / 2 });
}
