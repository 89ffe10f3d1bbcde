#include "foreign/uvtt.h"

#include <math.h>
#include <sodium.h>

#include "base/text.h"
#include "foreign/loose.h"

enum { CELLS_MAX = 2000 };

bool uvtt_is_map(const json_t *root)
{
    return json_object_get(root, "resolution") &&
           (json_object_get(root, "image") || json_object_get(root, "format"));
}

static bool read_cells(const json_t *resolution, const char *axis, double *cells, Error *err)
{
    *cells = loose_number(json_object_get(resolution, "map_size"), axis, 0);
    return (*cells >= 1 && *cells <= CELLS_MAX) ||
           fail(err, ERR_INVALID, "That map's \"map_size\" must be from 1 to %d cells each way.",
                CELLS_MAX);
}

static bool decode_image(const char *text, Buffer *picture, Error *err)
{
    const char *comma = text_starts_with(text, "data:") ? strchr(text, ',') : NULL;
    text = comma ? comma + 1 : text;
    size_t length = strlen(text);
    if (length == 0)
        return fail(err, ERR_INVALID, "That map has no picture in it.");
    /* Padding is passed over like white space, since not every program writes it. */
    return sodium_base642bin((uint8_t *)buffer_room(picture, length), length, text, length,
                             "= \t\r\n", &picture->size, NULL,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 ||
           fail(err, ERR_INVALID, "That map's picture is damaged: it is not base64.");
}

static bool has_sight(const json_t *root)
{
    static const char *const keys[] = { "line_of_sight", "objects_line_of_sight", "portals",
                                        "lights" };
    size_t count = 0;
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        count += json_array_size(json_object_get(root, keys[i]));
    return count > 0;
}

/* How much of the first cell a crop has cut off. */
static double cut_off(const json_t *resolution, const char *axis)
{
    double origin = loose_number(json_object_get(resolution, "map_origin"), axis, 0);
    return origin - floor(origin);
}

bool uvtt_read(const json_t *root, json_t *plan, Buffer *picture, Error *err)
{
    const json_t *resolution = json_object_get(root, "resolution");
    double columns = 0;
    double rows = 0;
    if (!read_cells(resolution, "x", &columns, err) || !read_cells(resolution, "y", &rows, err) ||
        !decode_image(json_text_at(root, "image"), picture, err))
        return false;
    json_object_set_new(plan, "map",
                        json_pack("{sf sf sf sf}", "columns", columns, "rows", rows, "left",
                                  cut_off(resolution, "x"), "top", cut_off(resolution, "y")));
    if (has_sight(root))
        json_array_append_new(json_object_get(plan, "warnings"),
                              json_string("The map's walls, doors and lights were left out. The "
                                          "game master can hide rooms with fog."));
    return true;
}
