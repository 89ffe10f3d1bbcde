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
    while (cursor->at < cursor->end && is_plain(*cursor->at))
        cursor->at++;
    *string = (Slice){ start, (size_t)(cursor->at - start) };
    return accept(cursor, '"');
}

static json_t *read_number(Cursor *cursor)
{
    bool negative = accept(cursor, '-');
    const char *start = cursor->at;
    json_int_t value = 0;
    while (cursor->at < cursor->end && cursor->at - start < DIGITS_MAX && *cursor->at >= '0' &&
           *cursor->at <= '9')
        value = value * 10 + (*cursor->at++ - '0');
    if (cursor->at == start || (*start == '0' && cursor->at - start > 1))
        return NULL;
    return json_integer(negative ? -value : value);
}

static json_t *read_scalar(Cursor *cursor)
{
    Slice string;
    if (accept(cursor, '"'))
        return read_string(cursor, &string) ? json_stringn_nocheck(string.data, string.size) : NULL;
    if (accept_word(cursor, "true"))
        return json_true();
    return accept_word(cursor, "false") ? json_false() : read_number(cursor);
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
