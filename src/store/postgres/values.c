#include "store/postgres/values.h"

#include <assert.h>
#include <endian.h>
#include <stdlib.h>
#include <utf8proc.h>

/* From pg_type, where they never change. */
enum {
    TYPE_UNKNOWN = 0,
    TYPE_BOOL = 16,
    TYPE_BYTEA = 17,
    TYPE_INT8 = 20,
    TYPE_INT2 = 21,
    TYPE_INT4 = 23,
    TYPE_TEXT = 25,
    TYPE_NUMERIC = 1700,
};

enum {
    VALUE_BYTES_MAX = 1000 * 1000 * 1000,
    FIRST_ESCAPE = 0x10FF00,
    ESCAPE_BYTES = 4,
    ESCAPE_LEAD = 0xF4,
    NUMERIC_BASE = 10000,
    NUMERIC_NEGATIVE = 0x4000,
};

/* How many of the first bytes can be stored as they are. */
static size_t plain_size(Slice text)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t size = 0;
    while (size < text.size) {
        int32_t character = bytes[size];
        ssize_t length = 1;
        if (character >= 0x80)
            length = utf8proc_iterate(bytes + size, (ssize_t)(text.size - size), &character);
        if (length < 0 || character == 0 || character >= FIRST_ESCAPE)
            break;
        size += (size_t)length;
    }
    return size;
}

static Slice escape(Slice text, Buffer *out)
{
    if (plain_size(text) == text.size)
        return text;
    for (size_t at = 0; at < text.size; at++) {
        size_t plain = plain_size((Slice){ text.data + at, text.size - at });
        buffer_add(out, text.data + at, plain);
        at += plain;
        if (at == text.size)
            break;
        uint8_t character[ESCAPE_BYTES];
        utf8proc_encode_char(FIRST_ESCAPE + (uint8_t)text.data[at], character);
        buffer_add(out, character, sizeof character);
    }
    return buffer_slice(out);
}

static Slice unescape(Slice text, Buffer *out)
{
    if (!memchr(text.data, ESCAPE_LEAD, text.size))
        return text;
    const uint8_t *bytes = (const uint8_t *)text.data;
    buffer_clear(out);
    for (size_t at = 0; at < text.size;) {
        int32_t character = 0;
        if (bytes[at] == ESCAPE_LEAD)
            utf8proc_iterate(bytes + at, (ssize_t)(text.size - at), &character);
        bool is_escape = character >= FIRST_ESCAPE;
        buffer_add_char(out, (char)(is_escape ? character - FIRST_ESCAPE : bytes[at]));
        at += is_escape ? ESCAPE_BYTES : 1;
    }
    const char *ended = buffer_text(out);
    return (Slice){ ended, out->size };
}

static Slice encode(Parameters *parameters, size_t i, Value value)
{
    Slice bytes = { value.bytes.data ? value.bytes.data : "", value.bytes.size };
    switch (value.type) {
    case VALUE_INT:
        parameters->types[i] = TYPE_INT8;
        parameters->numbers[i] = htobe64((uint64_t)value.number);
        return (Slice){ (const char *)&parameters->numbers[i], sizeof(uint64_t) };
    case VALUE_TEXT:
        parameters->types[i] = TYPE_TEXT;
        return escape(bytes, &parameters->escaped[i]);
    case VALUE_BLOB:
        parameters->types[i] = TYPE_BYTEA;
        return bytes;
    default:
        parameters->types[i] = TYPE_UNKNOWN;
        return (Slice){ 0 };
    }
}

bool parameters_fill(Parameters *parameters, Values values)
{
    assert(values.count <= PARAMETERS_MAX);
    parameters->count = (int)values.count;
    parameters->signature = 0;
    size_t total = 0;
    for (size_t i = 0; i < values.count; i++) {
        parameters->escaped[i] = (Buffer){ 0 };
        Slice bytes = encode(parameters, i, values.items[i]);
        parameters->data[i] = bytes.data;
        parameters->sizes[i] = (int)bytes.size;
        parameters->formats[i] = 1;
        parameters->signature = parameters->signature << 2 | values.items[i].type;
        total += bytes.size;
    }
    return total <= VALUE_BYTES_MAX;
}

void parameters_free(Parameters *parameters)
{
    for (int i = 0; i < parameters->count; i++)
        buffer_free(&parameters->escaped[i]);
}

static int64_t read_signed(const char *bytes, size_t size)
{
    uint64_t number = (uint8_t)bytes[0] >= 0x80 ? UINT64_MAX : 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return (int64_t)number;
}

/* What sum() gives: 16 bits each of count, weight, sign and scale, and then of every digit. */
static int64_t read_numeric(const char *bytes)
{
    int64_t count = read_signed(bytes, 2);
    int64_t weight = read_signed(bytes + 2, 2);
    uint64_t number = 0;
    for (int64_t i = 0; i <= weight; i++)
        number =
            number * NUMERIC_BASE + (i < count ? (uint64_t)read_signed(bytes + 8 + 2 * i, 2) : 0);
    return (int64_t)(read_signed(bytes + 4, 2) == NUMERIC_NEGATIVE ? -number : number);
}

static bool is_integer(Oid type)
{
    return type == TYPE_BOOL || type == TYPE_INT2 || type == TYPE_INT4 || type == TYPE_INT8;
}

int64_t field_number(const PGresult *result, int row, int column)
{
    if (pq.getisnull(result, row, column))
        return 0;
    const char *bytes = pq.getvalue(result, row, column);
    Oid type = pq.ftype(result, column);
    if (is_integer(type))
        return read_signed(bytes, (size_t)pq.getlength(result, row, column));
    return type == TYPE_NUMERIC ? read_numeric(bytes) : strtoll(bytes, NULL, 10);
}

Slice field_bytes(const PGresult *result, int row, int column, Buffer *scratch)
{
    if (pq.getisnull(result, row, column))
        return slice_of("");
    Oid type = pq.ftype(result, column);
    if (is_integer(type) || type == TYPE_NUMERIC) {
        buffer_clear(scratch);
        buffer_add_int(scratch, field_number(result, row, column));
        return slice_of(buffer_text(scratch));
    }
    Slice bytes = { pq.getvalue(result, row, column), (size_t)pq.getlength(result, row, column) };
    return type == TYPE_TEXT ? unescape(bytes, scratch) : bytes;
}
