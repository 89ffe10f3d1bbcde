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

static char *normalised(const char *text, uint8_t *(*normalise)(const uint8_t *))
{
    Buffer printable = { 0 };
    add_printable(&printable, text);
    char *normal = (char *)normalise((const uint8_t *)buffer_text(&printable));

    /* Folding drops invisible marks, which can bring spaces together or to an end. */
    buffer_clear(&printable);
    add_printable(&printable, normal ? normal : "");
    free(normal);
    buffer_text(&printable);
    return printable.data;
}

char *text_tidy(const char *text)
{
    return normalised(text, utf8proc_NFC);
}

char *text_key(const char *text)
{
    return normalised(text, utf8proc_NFKC_Casefold);
}

char *text_compatible(const char *text)
{
    char *normal = (char *)utf8proc_NFKC((const uint8_t *)text);
    return normal ? normal : memory_copy_text(text);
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
