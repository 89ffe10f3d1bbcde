#include "engines/tabletop/geometry.h"

#include <stddef.h>

#include "base/memory.h"

enum {
    ONE = 1 << 30,
    DEGREE = 18740330, /* in radians, times ONE */
    RIGHT_ANGLE = FULL_TURN / 4,
    HALF_TURN = FULL_TURN / 2,
    LAST_POWER = 15,
};

/* Times ONE, by Taylor's series. */
static int64_t sine(int64_t degrees)
{
    int64_t angle = wrapped(degrees, FULL_TURN);
    int64_t sign = angle < HALF_TURN ? 1 : -1;
    angle %= HALF_TURN;
    int64_t radians = smaller(angle, HALF_TURN - angle) * DEGREE;
    int64_t term = radians;
    int64_t sum = 0;
    for (int64_t power = 1; power <= LAST_POWER; power += 2) {
        sum += term;
        term = -term * radians / ONE * radians / ONE / ((power + 1) * (power + 2));
    }
    return sign * sum;
}

Point point_rotated(Point point, int64_t degrees)
{
    if (degrees == 0)
        return point;
    int64_t across = sine(degrees);
    int64_t along = sine(degrees + RIGHT_ANGLE);
    return (Point){ divided_down(point.x * along - point.y * across + ONE / 2, ONE),
                    divided_down(point.x * across + point.y * along + ONE / 2, ONE) };
}

int64_t square_root(int64_t value)
{
    int64_t root = value;
    while (root > 0 && root > value / root)
        root = (root + value / root) / 2;
    return root;
}

Box box_around(Point centre, int64_t width, int64_t height)
{
    int64_t left = centre.x - width / 2;
    int64_t top = centre.y - height / 2;
    return (Box){ left, top, left + width, top + height };
}

Box box_union(Box a, Box b)
{
    return (Box){ smaller(a.left, b.left), smaller(a.top, b.top), larger(a.right, b.right),
                  larger(a.bottom, b.bottom) };
}

bool boxes_overlap(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

Quad quad_of(Box local, Point centre, int64_t degrees)
{
    Quad quad = { {
        { local.left, local.top },
        { local.right, local.top },
        { local.right, local.bottom },
        { local.left, local.bottom },
    } };
    for (size_t i = 0; i < COUNT_OF(quad.corners); i++)
        quad.corners[i] = point_plus(centre, point_rotated(quad.corners[i], degrees));
    return quad;
}

Box quad_bounds(const Quad *quad)
{
    Box bounds = box_around(quad->corners[0], 0, 0);
    for (size_t i = 1; i < COUNT_OF(quad->corners); i++)
        bounds = box_union(bounds, box_around(quad->corners[i], 0, 0));
    return bounds;
}

/* Where the edge from `from` towards `to` is at the height `y`, or `from` if that is level. */
static int64_t x_on_edge(Point from, Point to, int64_t y)
{
    return from.y == to.y ? from.x : from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

bool quad_reach(const Quad *quad, Box *band)
{
    band->left = INT64_MAX;
    band->right = INT64_MIN;
    for (size_t i = 0; i < COUNT_OF(quad->corners); i++) {
        Point from = quad->corners[i];
        Point to = quad->corners[(i + 1) % COUNT_OF(quad->corners)];
        int64_t top = larger(band->top, smaller(from.y, to.y));
        int64_t bottom = smaller(band->bottom, larger(from.y, to.y));
        if (top > bottom)
            continue;
        int64_t at_top = x_on_edge(from, to, top);
        int64_t at_bottom = x_on_edge(from, to, bottom);
        band->left = smaller(band->left, smaller(at_top, at_bottom));
        band->right = larger(band->right, larger(at_top, at_bottom));
    }
    return band->left <= band->right;
}
