/* Shapes on the table, in whole numbers so that every machine gets the same answers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    COORDINATE_MAX = 100000,
    FULL_TURN = 360,
};

typedef struct {
    int64_t x;
    int64_t y;
} Point;

/* The right and bottom edges are outside it. */
typedef struct {
    int64_t left;
    int64_t top;
    int64_t right;
    int64_t bottom;
} Box;

/* Convex, with its corners in order. */
typedef struct {
    Point corners[4];
} Quad;

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t clamped(int64_t value, int64_t most)
{
    return larger(-most, smaller(most, value));
}

/* From 0 to `count` - 1, even for a negative value. */
static inline int64_t wrapped(int64_t value, int64_t count)
{
    return (value % count + count) % count;
}

/* Rounds down, even for a negative value. */
static inline int64_t divided_down(int64_t value, int64_t by)
{
    return (value - wrapped(value, by)) / by;
}

static inline Point point_plus(Point a, Point b)
{
    return (Point){ a.x + b.x, a.y + b.y };
}

static inline Point point_minus(Point a, Point b)
{
    return (Point){ a.x - b.x, a.y - b.y };
}

static inline Point point_within_table(Point point)
{
    return (Point){ clamped(point.x, COORDINATE_MAX), clamped(point.y, COORDINATE_MAX) };
}

/* Clockwise about the origin. */
Point point_rotated(Point point, int64_t degrees);

/* Rounds down. */
int64_t square_root(int64_t value);

Box box_around(Point centre, int64_t width, int64_t height);
Box box_union(Box a, Box b);
bool boxes_overlap(Box a, Box b);

/* `local`, which is measured from `centre`, turned about it. */
Quad quad_of(Box local, Point centre, int64_t degrees);
Box quad_bounds(const Quad *quad);

/* Sets the left and right of `band` to how far the quad reaches between its top and bottom, both
 * included. False if the quad is not there. */
bool quad_reach(const Quad *quad, Box *band);
