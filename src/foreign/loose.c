#include "foreign/loose.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "pack/lenient.h"
#include "pack/pack_text.h"

static json_t *parse_text(const Buffer *text, json_error_t *problem)
{
    return json_loadb(text->data, text->size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, problem);
}

/* Tabletop Simulator writes these for an object that has fallen off the table. */
static void blank_non_numbers(Buffer *text)
{
    static const char *const words[] = { "NaN", "Infinity" };
    bool in_string = false;
    for (char *at = (char *)buffer_text(text); *at; at++) {
        if (in_string && at[0] == '\\' && at[1])
            at++;
        else if (*at == '"')
            in_string = !in_string;
        for (size_t i = 0; !in_string && i < COUNT_OF(words); i++) {
            if (text_starts_with(at, words[i]))
                *(char *)memset(at, ' ', strlen(words[i])) = '0';
        }
    }
}

json_t *loose_parse(Slice file, Error *err)
{
    Buffer text = { 0 };
    if (!pack_text_decode_bytes(file, &text)) {
        error_set(err, ERR_INVALID, "That file begins as JSON does, but it is not text.");
        return NULL;
    }
    json_error_t problem;
    json_t *root = parse_text(&text, &problem);
    if (!root) {
        lenient_to_json(&text);
        blank_non_numbers(&text);
        root = parse_text(&text, &problem);
    }
    buffer_free(&text);
    if (!root && json_error_code(&problem) == json_error_premature_end_of_input)
        error_set(err, ERR_INVALID, "That file is cut short: its JSON stops at line %d.",
                  problem.line);
    else if (!root)
        error_set(err, ERR_INVALID, "That file's JSON is damaged at line %d, column %d: %s.",
                  problem.line, problem.column, problem.text);
    return root;
}

double loose_number(const json_t *object, const char *key, double usual)
{
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value))
        return json_number_value(value);
    const char *text = json_text_at(object, key);
    char *end = NULL;
    double number = strtod(text, &end);
    return end != text && !*end && isfinite(number) ? number : usual;
}

json_int_t loose_whole(double number, json_int_t min, json_int_t max)
{
    return llround(fmin(fmax(number, (double)min), (double)max));
}

/* The length of the tag that `text` begins with, or 0. */
static size_t tag_length(const char *text)
{
    static const char *const tags[] = { "b]", "i]", "u]", "s]", "sub]", "sup]", "-]", "c]" };
    if (text[0] != '[')
        return 0;
    size_t start = text[1] == '/' ? 2 : 1;
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (strncasecmp(text + start, tags[i], strlen(tags[i])) == 0)
            return start + strlen(tags[i]);
    }
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    return (digits == 6 || digits == 8) && text[digits + 1] == ']' ? digits + 2 : 0;
}

char *loose_untagged(const char *text)
{
    Buffer plain = { 0 };
    while (*text) {
        size_t tag = tag_length(text);
        if (tag == 0)
            buffer_add_char(&plain, *text);
        text += tag ? tag : 1;
    }
    return (char *)buffer_text(&plain);
}

const char *loose_line(const char *text, size_t chars_max)
{
    char *plain = loose_untagged(text);
    char *line = text_tidy(plain);
    free(plain);
    if (text_length(line) <= chars_max)
        return line;
    size_t size = 0;
    for (size_t chars = 0; (chars += (line[size] & 0xc0) != 0x80) < chars_max;)
        size++;
    Buffer cut = { 0 };
    buffer_printf(&cut, "%.*s…", (int)size, line);
    free(line);
    return buffer_text(&cut);
}
