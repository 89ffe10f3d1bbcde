#include "base/json_quick.h"

enum { DIGITS_MAX = 18 };

typedef struct {
    const char *at;
    const char *end;
} Cursor;

static bool accept(Cursor *cursor, char c)
{
    bool found = cursor->at < cursor->end && *cursor->at == c;
    cursor->at += found;
    return found;
}

static bool accept_word(Cursor *cursor, const char *word)
{
    size_t length = strlen(word);
    bool found =
        (size_t)(cursor->end - cursor->at) >= length && memcmp(cursor->at, word, length) == 0;
    cursor->at += found ? length : 0;
    return found;
}

static bool is_plain(char c)
{
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

/* Reads on from just after the opening quote. */
static bool read_string(Cursor *cursor, Slice *string)
{
    const char *start = cursor->at;
    const char *at = start;
    while (at < cursor->end && is_plain(*at))
        at++;
    cursor->at = at;
    *string = (Slice){ start, (size_t)(at - start) };
    return accept(cursor, '"');
}

static bool read_number(Cursor *cursor, json_int_t *number)
{
    bool negative = accept(cursor, '-');
    const char *start = cursor->at;
    const char *end = cursor->end - start > DIGITS_MAX ? start + DIGITS_MAX : cursor->end;
    const char *at = start;
    json_int_t value = 0;
    while (at < end && *at >= '0' && *at <= '9')
        value = value * 10 + (*at++ - '0');
    cursor->at = at;
    *number = negative ? -value : value;
    return at > start && (*start != '0' || at - start == 1);
}

static json_t *read_scalar(Cursor *cursor)
{
    Slice string;
    if (accept(cursor, '"'))
        return read_string(cursor, &string) ? json_stringn_nocheck(string.data, string.size) : NULL;
    if (accept_word(cursor, "true"))
        return json_true();
    if (accept_word(cursor, "false"))
        return json_false();
    json_int_t number = 0;
    return read_number(cursor, &number) ? json_integer(number) : NULL;
}

/* Jansson's adding functions fail when given NULL, which passes a failure up. */
static json_t *read_value(Cursor *cursor)
{
    if (!accept(cursor, '['))
        return read_scalar(cursor);
    json_t *list = json_array();
    bool ok = true;
    do
        ok = json_array_append_new(list, read_scalar(cursor)) == 0;
    while (ok && accept(cursor, ','));
    if (ok && accept(cursor, ']'))
        return list;
    json_decref(list);
    return NULL;
}

static bool read_member(Cursor *cursor, json_t *object)
{
    Slice key;
    size_t before = json_object_size(object);
    return accept(cursor, '"') && read_string(cursor, &key) && accept(cursor, ':') &&
           json_object_setn_new_nocheck(object, key.data, key.size, read_value(cursor)) == 0 &&
           json_object_size(object) > before;
}

json_t *json_quick_object(Slice text)
{
    Cursor cursor = { text.data, text.data + text.size };
    if (!accept(&cursor, '{'))
        return NULL;
    json_t *object = json_object();
    bool ok = true;
    do
        ok = read_member(&cursor, object);
    while (ok && accept(&cursor, ','));
    if (ok && accept(&cursor, '}') && cursor.at == cursor.end)
        return object;
    json_decref(object);
    return NULL;
}

static bool refill_string(Cursor *cursor, json_t *value)
{
    Slice string;
    if (!accept(cursor, '"') || !read_string(cursor, &string))
        return false;
    return slice_equal(string, (Slice){ json_string_value(value), json_string_length(value) }) ||
           json_string_setn_nocheck(value, string.data, string.size) == 0;
}

static bool refill_scalar(Cursor *cursor, json_t *value)
{
    if (json_is_boolean(value))
        return accept_word(cursor, json_is_true(value) ? "true" : "false");
    if (value->refcount != 1)
        return false;
    if (json_is_string(value))
        return refill_string(cursor, value);
    json_int_t number = 0;
    return read_number(cursor, &number) && json_integer_set(value, number) == 0;
}

static bool refill_value(Cursor *cursor, json_t *value)
{
    if (!json_is_array(value))
        return refill_scalar(cursor, value);
    size_t count = json_array_size(value);
    bool ok = value->refcount == 1 && count > 0;
    for (size_t i = 0; ok && i < count; i++)
        ok = accept(cursor, i == 0 ? '[' : ',') && refill_scalar(cursor, json_array_get(value, i));
    return ok && accept(cursor, ']');
}

static bool refill_member(Cursor *cursor, void *member)
{
    Slice expected = { json_object_iter_key(member), json_object_iter_key_len(member) };
    Slice key;
    return accept(cursor, '"') && read_string(cursor, &key) && slice_equal(key, expected) &&
           accept(cursor, ':') && refill_value(cursor, json_object_iter_value(member));
}

bool json_quick_refill(json_t *object, Slice text)
{
    Cursor cursor = { text.data, text.data + text.size };
    void *member = json_object_iter(object);
    if (!member || object->refcount != 1)
        return false;
    for (char before = '{'; member; before = ',', member = json_object_iter_next(object, member)) {
        if (!accept(&cursor, before) || !refill_member(&cursor, member))
            return false;
    }
    return accept(&cursor, '}') && cursor.at == cursor.end;
}
