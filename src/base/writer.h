/* Appends JSON straight to a buffer, many times faster than building a Jansson tree.
 * Commas are added as needed. A NULL `key` writes an item of a list. A `key` is written as it is,
 * so it must need no escaping; the functions are inline so that its length is known when compiling.
 */
#pragma once

#include "base/buffer.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Appends valid UTF-8 as a quoted string. */
void writer_quoted(Buffer *out, const char *text);

/* Reads one of writer_quoted's escapes, from its backslash, and returns what follows it. */
const char *writer_read_escape(const char *at, char *special);

/* Opens a document: an object with nothing before it. */
ALWAYS_INLINE void writer_begin(Buffer *out)
{
    buffer_add_char(out, '{');
}

/* Leaves the buffer ready for a value. */
ALWAYS_INLINE void writer_key(Buffer *out, const char *key)
{
    size_t length = key ? strlen(key) : 0;
    char *at = buffer_room(out, length + strlen(",\"\":"));
    if (at[-1] != '{' && at[-1] != '[')
        *at++ = ',';
    if (key) {
        *at++ = '"';
        at = mempcpy(at, key, length);
        *at++ = '"';
        *at++ = ':';
    }
    out->size = (size_t)(at - out->data);
}

ALWAYS_INLINE void writer_object(Buffer *out, const char *key)
{
    writer_key(out, key);
    buffer_add_char(out, '{');
}

ALWAYS_INLINE void writer_end(Buffer *out)
{
    buffer_add_char(out, '}');
}

ALWAYS_INLINE void writer_list(Buffer *out, const char *key)
{
    writer_key(out, key);
    buffer_add_char(out, '[');
}

ALWAYS_INLINE void writer_end_list(Buffer *out)
{
    buffer_add_char(out, ']');
}

ALWAYS_INLINE void writer_int(Buffer *out, const char *key, int64_t value)
{
    writer_key(out, key);
    buffer_add_int(out, value);
}

ALWAYS_INLINE void writer_text(Buffer *out, const char *key, const char *text)
{
    writer_key(out, key);
    writer_quoted(out, text);
}

/* `json` is a whole value already; an empty one is written as null. */
ALWAYS_INLINE void writer_raw(Buffer *out, const char *key, Slice json)
{
    writer_key(out, key);
    buffer_add_slice(out, json.size ? json : slice_of("null"));
}

ALWAYS_INLINE void writer_bool(Buffer *out, const char *key, bool value)
{
    writer_raw(out, key, slice_of(value ? "true" : "false"));
}

/* Writes nothing for false. */
ALWAYS_INLINE void writer_flag(Buffer *out, const char *key, bool value)
{
    if (value)
        writer_bool(out, key, true);
}

/* As writer_raw, for a key that may need escaping. */
ALWAYS_INLINE void writer_entry(Buffer *out, const char *key, Slice json)
{
    writer_text(out, NULL, key);
    buffer_add_char(out, ':');
    buffer_add_slice(out, json.size ? json : slice_of("null"));
}
