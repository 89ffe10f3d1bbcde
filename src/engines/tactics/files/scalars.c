#include "engines/tactics/files/scalars.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "engines/tactics/files/spelling.h"

enum { TEXT_BYTES_MAX = 10000 };

const char *scalar_type(Schema schema)
{
    const json_t *type = schema_word(schema, "type");
    return json_string_value(json_is_array(type) ? json_array_get(type, 0) : type);
}

static json_t *refuse(Shelf *shelf, const json_t *written, const Spot *spot, const char *wanted)
{
    char *shown = NULL;
    if (!json_is_array(written) && !json_is_object(written))
        shown = json_dumps(written, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    const char *kind = json_is_array(written) ? "a list" : "an object";
    shelf_report(shelf, PROBLEM_ERROR, spot, "This must be %s, not %.60s.", wanted,
                 shown ? shown : kind);
    free(shown);
    return NULL;
}

static Severity strictness(Schema schema)
{
    return schema_word(schema, "x-strict") ? PROBLEM_ERROR : PROBLEM_WARNING;
}

static bool to_number(const json_t *written, double *number)
{
    const char *text = json_string_value(written);
    char *end = NULL;
    *number = text ? strtod(text, &end) : json_number_value(written);
    if (text)
        return end != text && !end[strspn(end, " ")] && isfinite(*number);
    return json_is_number(written);
}

static json_t *read_number(Shelf *shelf, Schema schema, json_t *written, const Spot *spot)
{
    bool whole = strcmp(scalar_type(schema), "integer") == 0;
    double number = 0;
    if (!to_number(written, &number))
        return refuse(shelf, written, spot, whole ? "a whole number" : "a number");
    const json_t *minimum = schema_word(schema, "minimum");
    double low = minimum ? json_number_value(minimum) : -(double)JSON_SAFE_INT;
    double high = minimum ? json_number_value(schema_word(schema, "maximum")) : -low;
    double used = fmin(fmax(whole ? round(number) : number, low), high);
    bool within = number >= low && number <= high;
    if (!within && strictness(schema) == PROBLEM_ERROR)
        shelf_report(shelf, PROBLEM_ERROR, spot, "This must be from %.16g to %.16g, not %.12g.",
                     low, high, number);
    else if (!within)
        shelf_report(shelf, PROBLEM_WARNING, spot,
                     "This should be from %.16g to %.16g, so %.16g is used.", low, high, used);
    else if (used != number)
        shelf_report(shelf, PROBLEM_WARNING, spot,
                     "This should be a whole number, so %.16g is used.", used);
    bool stays_whole = whole || (json_is_integer(written) && within);
    return stays_whole ? json_integer((json_int_t)used) : json_real(used);
}

static json_t *read_boolean(Shelf *shelf, json_t *written, const Spot *spot)
{
    const char *text = json_string_value(written);
    double number = 0;
    if (json_is_boolean(written))
        return written;
    if (text && (spelling_same(text, "true") || spelling_same(text, "false")))
        return json_boolean(spelling_same(text, "true"));
    if (to_number(written, &number) && (number == 0 || number == 1))
        return json_boolean(number == 1);
    return refuse(shelf, written, spot, "true or false");
}

static json_t *read_choice(Shelf *shelf, Schema schema, const char *text, const Spot *spot)
{
    const json_t *choices = schema_word(schema, "enum");
    const char *found = spelling_find(choices, text);
    if (found)
        return json_string(found);
    Buffer advice = { 0 };
    buffer_add_text(&advice, spelling_hint(choices, text).text);
    size_t count = advice.size ? 0 : json_array_size(choices);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&advice, "%s%s%s", i == 0 ? " The choices are " : ", ",
                      json_string_value(json_array_get(choices, i)), i + 1 == count ? "." : "");
    shelf_report(shelf, strictness(schema), spot, "\"%.60s\" is unknown.%s", text,
                 buffer_text(&advice));
    buffer_free(&advice);
    return NULL;
}

static json_t *read_text(Shelf *shelf, Schema schema, json_t *written, const Spot *spot)
{
    bool is_choice = schema_word(schema, "enum");
    if (json_is_number(written) && !is_choice)
        return json_sprintf("%.16g", json_number_value(written));
    if (json_is_boolean(written) && !is_choice)
        return json_string(json_is_true(written) ? "true" : "false");
    if (!json_is_string(written))
        return refuse(shelf, written, spot, "text");
    if (json_string_length(written) > TEXT_BYTES_MAX) {
        shelf_report(shelf, PROBLEM_ERROR, spot, "A text can be at most 10,000 bytes long.");
        return NULL;
    }
    if (is_choice)
        return read_choice(shelf, schema, json_string_value(written), spot);
    return json_incref(written);
}

/* Some programs write an empty list for an empty object, and the other way round. */
static bool stands_for_nothing(Schema schema, const json_t *written, bool wants_several)
{
    const char *text = json_string_value(written);
    if (text && *text)
        return strcasecmp(text, "UNDEFINED") == 0;
    if (text)
        return strcmp(scalar_type(schema), "string") != 0 || schema_word(schema, "enum") ||
               schema_word(schema, "x-names");
    if (json_is_array(written) || json_is_object(written))
        return wants_several && json_array_size(written) + json_object_size(written) == 0;
    return json_is_null(written);
}

json_t *scalar_read(Shelf *shelf, Schema schema, json_t *written, const Spot *spot)
{
    const char *type = scalar_type(schema);
    bool wants_list = strcmp(type, "array") == 0;
    bool wants_several = wants_list || strcmp(type, "object") == 0;
    if (stands_for_nothing(schema, written, wants_several))
        return NULL;
    if (wants_several)
        return refuse(shelf, written, spot, wants_list ? "a list, in [ ]" : "an object, in { }");
    if (strcmp(type, "boolean") == 0)
        return read_boolean(shelf, written, spot);
    if (strcmp(type, "string") == 0)
        return read_text(shelf, schema, written, spot);
    return read_number(shelf, schema, written, spot);
}
