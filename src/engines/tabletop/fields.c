#include "engines/tabletop/fields.h"

#include <ctype.h>

#include "game/parts.h"

enum { GRID_SIZE_MIN = 2 };

static const char *const shape_names[] = { "square", "hex", NULL };

bool fields_need_point(const json_t *source, Point *point, Error *err)
{
    return json_need_int(source, "x", -COORDINATE_MAX, COORDINATE_MAX, &point->x, err) &&
           json_need_int(source, "y", -COORDINATE_MAX, COORDINATE_MAX, &point->y, err);
}

static bool is_coordinate(const json_t *value)
{
    int64_t number = json_integer_value(value);
    return json_is_integer(value) && number == clamped(number, COORDINATE_MAX);
}

bool fields_may_points(const json_t *source, Points *points, Error *err)
{
    const json_t *list = json_object_get(source, "points");
    size_t size = json_array_size(list);
    if (size / 2 > POINTS_MAX)
        return fail(err, ERR_LIMIT, "A line can have at most %d points.", POINTS_MAX);
    bool ok = !list || (size > 0 && size % 2 == 0);
    for (size_t i = 0; ok && i < size; i += 2) {
        const json_t *x = json_array_get(list, i);
        const json_t *y = json_array_get(list, i + 1);
        ok = is_coordinate(x) && is_coordinate(y);
        array_push(points, (Point){ json_integer_value(x), json_integer_value(y) });
    }
    return ok ||
           fail(err, ERR_INVALID, "\"points\" must list pairs of whole numbers from %d to %d.",
                -COORDINATE_MAX, COORDINATE_MAX);
}

void fields_write_points(const Points *points, Buffer *out)
{
    if (points->count == 0)
        return;
    writer_list(out, "points");
    for (size_t i = 0; i < points->count; i++) {
        writer_int(out, NULL, points->items[i].x);
        writer_int(out, NULL, points->items[i].y);
    }
    writer_end_list(out);
}

bool fields_may_grid(const json_t *source, Grid *grid, Error *err)
{
    const json_t *value = json_object_get(source, "grid");
    if (!value)
        return true;
    Grid read = { 0 };
    int shape = 0;
    if (!json_is_null(value) &&
        !(json_need_choice(value, "shape", shape_names, &shape, err) &&
          json_need_int(value, "size", GRID_SIZE_MIN, COORDINATE_MAX, &read.size, err) &&
          json_may_int(value, "x", -COORDINATE_MAX, COORDINATE_MAX, &read.origin.x, err) &&
          json_may_int(value, "y", -COORDINATE_MAX, COORDINATE_MAX, &read.origin.y, err)))
        return fail(err, err->code, "In \"grid\", %s", err->message);
    read.shape = (GridShape)shape;
    *grid = read;
    return true;
}

void fields_write_grid(const Grid *grid, Buffer *out)
{
    if (grid->size == 0)
        return;
    writer_object(out, "grid");
    writer_text(out, "shape", shape_names[grid->shape]);
    writer_int(out, "size", grid->size);
    fields_write_int(out, "x", grid->origin.x);
    fields_write_int(out, "y", grid->origin.y);
    writer_end(out);
}

bool fields_copy_colour(const char *text, char colour[COLOUR_SIZE])
{
    size_t digits = COLOUR_SIZE - 2;
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != digits || text[digits + 1])
        return false;
    for (size_t i = 0; i < COLOUR_SIZE; i++)
        colour[i] = (char)tolower((unsigned char)text[i]);
    return true;
}

void fields_write_seats(Buffer *out, const char *key, uint64_t seats)
{
    if (seats == NOBODY)
        return;
    writer_list(out, key);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (seats & audience_of(seat))
            writer_int(out, NULL, seat);
    }
    writer_end_list(out);
}
