#include "base/json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/json_quick.h"
#include "base/text.h"

bool json_nests_within(Slice text, int64_t max_depth)
{
    /* Each level takes two characters, so most messages are too short to need a look. */
    if ((int64_t)text.size <= 2 * max_depth)
        return true;
    int64_t depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (in_string && c == '\\')
            i++;
        else if (c == '"')
            in_string = !in_string;
        else if (!in_string && (c == '{' || c == '[') && ++depth > max_depth)
            return false;
        else if (!in_string && (c == '}' || c == ']'))
            depth--;
    }
    return true;
}

json_t *json_parse_object(Slice text, int64_t max_depth, Error *err)
{
    if (!json_nests_within(text, max_depth)) {
        error_set(err, ERR_LIMIT, "JSON may be nested at most %" PRId64 " deep.", max_depth);
        return NULL;
    }
    json_error_t problem;
    json_t *value = json_quick_object(text);
    if (value)
        return value;
    value = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &problem);
    if (json_is_object(value))
        return value;

    if (value)
        error_set(err, ERR_INVALID, "That is not a JSON object.");
    else
        error_set(err, ERR_INVALID, "That is not JSON: %s.", problem.text);
    json_decref(value);
    return NULL;
}

json_t *json_parse_stored(Slice text)
{
    return json_loadb(text.data, text.size, JSON_DECODE_ANY, NULL);
}

static int add_to_buffer(const char *data, size_t size, void *buffer)
{
    buffer_add(buffer, data, size);
    return 0;
}

void json_write(Buffer *out, const json_t *value)
{
    json_dump_callback(value, add_to_buffer, out, JSON_COMPACT | JSON_ENCODE_ANY);
}

/* Some programs write 3 as 3.0. */
static bool read_whole_number(const json_t *value, int64_t *number)
{
    if (!json_is_real(value)) {
        *number = json_integer_value(value);
        return json_is_integer(value);
    }
    double real = json_real_value(value);
    *number = real >= -JSON_SAFE_INT && real <= JSON_SAFE_INT ? (int64_t)real : 0;
    return (double)*number == real;
}

static bool read_int(const json_t *found, const char *key, int64_t min, int64_t max, int64_t *value,
                     Error *err)
{
    int64_t number = 0;
    if (!read_whole_number(found, &number) || number < min || number > max)
        return fail(err, ERR_INVALID,
                    "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ".", key, min,
                    max);
    *value = number;
    return true;
}

bool json_need_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value,
                   Error *err)
{
    return read_int(json_object_get(object, key), key, min, max, value, err);
}

bool json_may_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value,
                  Error *err)
{
    const json_t *found = json_object_get(object, key);
    return !found || read_int(found, key, min, max, value, err);
}

bool json_need_text(const json_t *object, const char *key, const char **value, Error *err)
{
    const char *text = json_string_value(json_object_get(object, key));
    if (!text)
        return fail(err, ERR_INVALID, "\"%s\" must be text.", key);
    *value = text;
    return true;
}

bool json_may_text(const json_t *object, const char *key, const char **value, Error *err)
{
    return !json_object_get(object, key) || json_need_text(object, key, value, err);
}

bool json_may_line(const json_t *object, const char *key, size_t max_chars, char **value,
                   Error *err)
{
    const char *typed = NULL;
    if (!json_may_text(object, key, &typed, err))
        return false;
    if (!typed)
        return true;
    char *line = text_tidy(typed);
    if (text_length(line) > max_chars) {
        free(line);
        return fail(err, ERR_LIMIT, "\"%s\" can have at most %zu characters.", key, max_chars);
    }
    free(*value);
    *value = line[0] ? line : NULL;
    if (!*value)
        free(line);
    return true;
}

bool json_may_bool(const json_t *object, const char *key, bool *value, Error *err)
{
    const json_t *found = json_object_get(object, key);
    if (!found)
        return true;
    if (!json_is_boolean(found))
        return fail(err, ERR_INVALID, "\"%s\" must be true or false.", key);
    *value = json_is_true(found);
    return true;
}

bool json_need_choice(const json_t *object, const char *key, const char *const *choices, int *value,
                      Error *err)
{
    const char *text = json_text_at(object, key);
    for (int i = 0; choices[i]; i++) {
        if (strcmp(text, choices[i]) == 0) {
            *value = i;
            return true;
        }
    }
    error_set(err, ERR_INVALID, "\"%s\" must be one of:", key);
    for (int i = 0; choices[i]; i++)
        error_set(err, ERR_INVALID, "%s %s%c", err->message, choices[i],
                  choices[i + 1] ? ',' : '.');
    return false;
}

bool json_may_choice(const json_t *object, const char *key, const char *const *choices, int *value,
                     Error *err)
{
    return !json_object_get(object, key) || json_need_choice(object, key, choices, value, err);
}

int64_t json_int_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

double json_real_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

const char *json_text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool json_bool_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}
