/* The small values that actions, looks and records have in common. Reading follows base/json.h. */
#pragma once

#include "base/json.h"
#include "base/memory.h"
#include "base/writer.h"
#include "engines/tabletop/geometry.h"

enum {
    COLOUR_SIZE = sizeof "#rrggbb",
    POINTS_MAX = 2000,
};

typedef enum {
    GRID_SQUARE,
    GRID_HEX,
} GridShape;

/* Zero is no grid. */
typedef struct {
    GridShape shape;
    int64_t size;
    Point origin;
} Grid;

typedef ARRAY(Point) Points;

/* Reads "x" and "y". */
bool fields_need_point(const json_t *source, Point *point, Error *err);

/* Reads "points" into an empty list, which the caller frees whatever happens. */
bool fields_may_points(const json_t *source, Points *points, Error *err);

/* Reads "grid", which null removes. */
bool fields_may_grid(const json_t *source, Grid *grid, Error *err);
void fields_write_grid(const Grid *grid, Buffer *out);

/* False, leaving `colour` alone, unless the text is #rrggbb. */
bool fields_copy_colour(const char *text, char colour[COLOUR_SIZE]);

/* Each of these writes nothing when there is nothing to say. */
void fields_write_points(const Points *points, Buffer *out);
void fields_write_seats(Buffer *out, const char *key, uint64_t seats);

ALWAYS_INLINE void fields_write_int(Buffer *out, const char *key, int64_t value)
{
    if (value)
        writer_int(out, key, value);
}

ALWAYS_INLINE void fields_write_flag(Buffer *out, const char *key, bool value)
{
    if (value)
        writer_bool(out, key, true);
}

ALWAYS_INLINE void fields_write_text(Buffer *out, const char *key, const char *text)
{
    if (text && text[0])
        writer_text(out, key, text);
}
