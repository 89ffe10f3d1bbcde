/* Appends JSON straight to a buffer, many times faster than building a Jansson tree.
 * Commas are added as needed. A NULL `key` writes an item of a list. A `key` is written as it is,
 * so it must need no escaping; the functions are inline so that its length is known when compiling.
 */
#pragma once

#include "base/buffer.h"

/* Appends valid UTF-8 as a quoted string. */
void writer_quoted(Buffer *out, Slice text);

/* Opens a document: an object with nothing before it. */
static inline void writer_begin(Buffer *out)
{
    buffer_add_char(out, '{');
}

/* Leaves the buffer ready for a value. */
static inline void writer_key(Buffer *out, const char *key)
{
    char last = out->data[out->size - 1];
    if (last != '{' && last != '[')
        buffer_add_char(out, ',');
    if (!key)
        return;
    buffer_add_char(out, '"');
    buffer_add_text(out, key);
    buffer_add(out, "\":", 2);
}

static inline void writer_object(Buffer *out, const char *key)
{
    writer_key(out, key);
    buffer_add_char(out, '{');
}

static inline void writer_end(Buffer *out)
{
    buffer_add_char(out, '}');
}

static inline void writer_list(Buffer *out, const char *key)
{
    writer_key(out, key);
    buffer_add_char(out, '[');
}

static inline void writer_end_list(Buffer *out)
{
    buffer_add_char(out, ']');
}

static inline void writer_int(Buffer *out, const char *key, int64_t value)
{
    writer_key(out, key);
    buffer_add_int(out, value);
}

static inline void writer_text(Buffer *out, const char *key, const char *text)
{
    writer_key(out, key);
    writer_quoted(out, slice_of(text));
}

/* `json` is a whole value already; an empty one is written as null. */
static inline void writer_raw(Buffer *out, const char *key, Slice json)
{
    writer_key(out, key);
    buffer_add_slice(out, json.size ? json : slice_of("null"));
}

static inline void writer_bool(Buffer *out, const char *key, bool value)
{
    writer_raw(out, key, slice_of(value ? "true" : "false"));
}

/* As writer_raw, for a key that may need escaping. */
static inline void writer_entry(Buffer *out, const char *key, Slice json)
{
    writer_text(out, NULL, key);
    buffer_add_char(out, ':');
    buffer_add_slice(out, json.size ? json : slice_of("null"));
}
