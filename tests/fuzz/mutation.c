#include "mutation.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"

enum { TRIES = 40, STRING_BYTES_MAX = 200 };

/* A value, and the key before it if it has one. */
typedef struct {
    const char *member;
    const char *start;
    const char *end;
} Span;

typedef struct {
    Slice text;
    unsigned seed;
} Source;

static const char *const awkward_numbers[] = {
    "0",
    "1",
    "-1",
    "2",
    "31",
    "32",
    "33",
    "64",
    "200",
    "255",
    "256",
    "1000",
    "20000",
    "65536",
    "1000000",
    "-1000000",
    "1000000000",
    "2147483647",
    "-2147483648",
    "4294967296",
    "0.5",
    "1e-300",
    "1e300",
    "-1e300",
    "9007199254740991",
    "-9007199254740991",
    "9223372036854775807",
    "-9223372036854775808",
};

static const char *const awkward_values[] = {
    "null",     "true",     "false", "[]",   "{}",    "[[]]",   "[{}]",
    "[null]",   "0",        "-1",    "\"\"", "\" \"", "\"é🎲\"", "\"\\\"\\\\\\n\"",
    "\"%s%n\"", "\"../a\"",
};

static size_t below(Source *source, size_t bound)
{
    return (size_t)rand_r(&source->seed) % bound;
}

/* Where the value that starts at `at` ends, going only by quotes and brackets. */
static const char *end_of_value(const char *at, const char *end)
{
    int depth = 0;
    for (bool in_string = false; at < end; at++) {
        if (in_string && *at == '\\' && at + 1 < end)
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && depth == 0 && strchr(",:]}\n", *at))
            break;
        else if (!in_string)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

static const char *past_spaces(const char *at, const char *end)
{
    while (at < end && isspace((unsigned char)*at))
        at++;
    return at;
}

static bool pick_span(Source *source, Span *span)
{
    const char *end = source->text.data + source->text.size;
    const char *at = source->text.data + below(source, source->text.size);
    while (at < end && *at != ',' && *at != '[' && *at != '{')
        at++;
    if (at == end)
        return false;
    span->member = span->start = past_spaces(at + 1, end);
    span->end = end_of_value(span->start, end);
    if (span->end < end && *span->end == ':') {
        span->start = past_spaces(span->end + 1, end);
        span->end = end_of_value(span->start, end);
    }
    return span->end > span->start;
}

static Slice between(const char *start, const char *end)
{
    return (Slice){ start, (size_t)(end - start) };
}

static bool is_number(Span span)
{
    return isdigit((unsigned char)*span.start) || *span.start == '-';
}

static bool are_of_a_type(Span a, Span b)
{
    return *a.start == *b.start || (is_number(a) && is_number(b));
}

static bool have_one_key(Span a, Span b)
{
    return slice_equal(between(a.member, a.start), between(b.member, b.start));
}

static bool are_both_keyed_or_not(Span a, Span b)
{
    return (a.member == a.start) == (b.member == b.start);
}

/* Another span that is `alike`, or else the same one. */
static Span pick_like(Source *source, Span span, bool (*alike)(Span, Span))
{
    Span other;
    for (int i = 0; i < TRIES; i++) {
        if (pick_span(source, &other) && other.start != span.start && alike(span, other))
            return other;
    }
    return span;
}

static void add_changed_string(Slice quoted, ByteMutator *mutate_bytes, Buffer *out)
{
    char inside[STRING_BYTES_MAX] = "a";
    size_t size = quoted.size > 2 && quoted.size < sizeof inside ? quoted.size - 2 : 0;
    memcpy(inside, quoted.data + 1, size);
    size = mutate_bytes(inside, size ? size : 1, sizeof inside);
    buffer_add_char(out, '"');
    for (size_t i = 0; i < size; i++) {
        if (inside[i] >= ' ' && inside[i] != '"' && inside[i] != '\\')
            buffer_add_char(out, inside[i]);
    }
    buffer_add_char(out, '"');
}

static void add_changed_value(Source *source, Span span, ByteMutator *mutate_bytes, Buffer *out)
{
    size_t way = below(source, 8);
    if (way == 0) {
        buffer_add_text(out, awkward_values[below(source, COUNT_OF(awkward_values))]);
    } else if (way <= 3 && is_number(span)) {
        buffer_add_text(out, awkward_numbers[below(source, COUNT_OF(awkward_numbers))]);
    } else if (way <= 5 && is_number(span)) {
        buffer_add_int(out, (int64_t)below(source, way == 4 ? 8 : 100));
    } else if (way <= 3 && *span.start == '"') {
        add_changed_string(between(span.start, span.end), mutate_bytes, out);
    } else {
        Span other = pick_like(source, span, way == 7 ? are_of_a_type : have_one_key);
        buffer_add_slice(out, between(other.start, other.end));
    }
}

bool mutate_json(Slice text, unsigned seed, ByteMutator *mutate_bytes, Buffer *out)
{
    Source source = { text, seed };
    Span span;
    if (text.size == 0 || !pick_span(&source, &span))
        return false;
    const char *end = text.data + text.size;
    buffer_add_slice(out, between(text.data, span.member));
    size_t way = below(&source, 8);
    if (way == 0 && span.end < end && *span.end == ',') {
        span.end++; /* and so it is left out */
    } else if (way == 1) {
        Span other = pick_like(&source, span, are_both_keyed_or_not);
        buffer_add_slice(out, between(other.member, other.end));
        buffer_add_char(out, ',');
        span.end = span.member;
    } else {
        buffer_add_slice(out, between(span.member, span.start));
        add_changed_value(&source, span, mutate_bytes, out);
    }
    buffer_add_slice(out, between(span.end, end));
    return true;
}
