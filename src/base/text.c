#include "base/text.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/buffer.h"
#include "base/memory.h"

/* Steps past one character, or past one byte (giving -1) where there is none. */
static int32_t next_character(const char **text)
{
    int32_t character = -1;
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : -1;
}

void text_repair(char *text)
{
    for (const char *rest = text; *rest;) {
        if (next_character(&rest) < 0)
            text[rest - text - 1] = '?';
    }
}

bool text_is_utf8(const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)bytes + at,
                                                   (utf8proc_ssize_t)(size - at), &character);
        if (length <= 0)
            return false;
        at += (size_t)length;
    }
    return true;
}

bool text_is_valid(const char *bytes, size_t size)
{
    return size == 0 || (!memchr(bytes, 0, size) && text_is_utf8(bytes, size));
}

void text_copy(char *to, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    memmove(to, text, length);
    to[length] = '\0';
}

size_t text_length(const char *text)
{
    size_t length = 0;
    for (; *text; text++)
        length += (*text & 0xc0) != 0x80;
    return length;
}

static bool is_space(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static bool is_unwanted(int32_t character)
{
    bool reorders = (character >= 0x202a && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < 0 || reorders || utf8proc_category(character) == UTF8PROC_CATEGORY_CC;
}

/* Normalising sorts each run of combining marks, at the cost of its square. No language needs a
 * longer run than Unicode's stream-safe one, so the rest of such a run is dropped. */
static bool overfills_run(int32_t character, int *run)
{
    enum { RUN_MAX = 30, HALF_WIDTH_VOICED = 0xff9e, HALF_WIDTH_SEMI_VOICED = 0xff9f };
    const utf8proc_property_t *facts = utf8proc_get_property(character);
    bool is_mark =
        (facts->category >= UTF8PROC_CATEGORY_MN && facts->category <= UTF8PROC_CATEGORY_ME) ||
        character == HALF_WIDTH_VOICED || character == HALF_WIDTH_SEMI_VOICED;
    if (!is_mark && !facts->ignorable)
        *run = 0;
    return is_mark && ++*run > RUN_MAX;
}

/* Copies the text, less the marks that overfill a run, until it has `most_bytes`. */
static Buffer safe_to_normalise(const char *text, size_t most_bytes)
{
    Buffer safe = { 0 };
    int run = 0;
    while (*text && safe.size < most_bytes) {
        const char *start = text;
        int32_t character = next_character(&text);
        if (character >= 0 && !overfills_run(character, &run))
            buffer_add(&safe, start, (size_t)(text - start));
    }
    return safe;
}

static char *normal_form(const char *text, size_t most_bytes,
                         uint8_t *(*normalise)(const uint8_t *))
{
    Buffer safe = safe_to_normalise(text, most_bytes);
    char *normal = (char *)normalise((const uint8_t *)buffer_text(&safe));
    buffer_free(&safe);
    return normal ? normal : memory_copy_text("");
}

/* Trims, and makes each run of spaces one. */
static void add_printable(Buffer *out, const char *text)
{
    bool after_space = false;
    while (*text) {
        const char *start = text;
        int32_t character = next_character(&text);
        if (character >= 0 && is_space(character)) {
            after_space = out->size > 0;
        } else if (!is_unwanted(character)) {
            if (after_space)
                buffer_add_char(out, ' ');
            buffer_add(out, start, (size_t)(text - start));
            after_space = false;
        }
    }
}

static char *printable_form(const char *text, size_t most_bytes,
                            uint8_t *(*normalise)(const uint8_t *))
{
    Buffer printable = { 0 };
    add_printable(&printable, text);
    char *normal = normal_form(buffer_text(&printable), most_bytes, normalise);

    /* Folding drops invisible marks, which can bring spaces together or to an end. */
    buffer_clear(&printable);
    add_printable(&printable, normal);
    free(normal);
    buffer_text(&printable);
    return printable.data;
}

char *text_tidy(const char *text)
{
    return printable_form(text, SIZE_MAX, utf8proc_NFC);
}

char *text_key(const char *text)
{
    return printable_form(text, TEXT_KEY_BYTES, utf8proc_NFKC_Casefold);
}

char *text_compatible(const char *text)
{
    return normal_form(text, TEXT_KEY_BYTES, utf8proc_NFKC);
}

bool text_is_word(const char *text, const char *punctuation)
{
    while (*text) {
        int32_t character = next_character(&text);
        if (character < 0)
            return false;
        utf8proc_category_t category = utf8proc_category(character);
        bool alphanumeric = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
        if (!alphanumeric && !(character < 0x80 && strchr(punctuation, character)))
            return false;
    }
    return true;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

bool text_to_int(const char *text, int64_t *value)
{
    int sign = *text == '-' ? -1 : 1;
    const char *digit = text + (sign < 0);
    int64_t read = 0;
    do {
        if (*digit < '0' || *digit > '9' || __builtin_mul_overflow(read, 10, &read) ||
            __builtin_add_overflow(read, sign * (*digit - '0'), &read))
            return false;
    } while (*++digit);
    *value = read;
    return true;
}
