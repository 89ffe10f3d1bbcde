/* Splits text in any script into words. Names, grammar lines and commands are all split alike. */
#pragma once

#include "base/buffer.h"

/* Start with only `text` set, and release it with words_end. */
typedef struct {
    const char *text;
    size_t start; /* of the word in `text` */
    size_t end;
    bool is_quoted;

    /* The word without case or accents. It is "," for a comma and "." for whatever ends a sentence;
     * other punctuation, and any inside quotes, is passed over. */
    Buffer key;
} WordScanner;

/* Steps to the next word; false when there is none. */
bool words_next(WordScanner *scanner);
void words_end(WordScanner *scanner);

/* True when `key` is one of `list`, which has single spaces between. */
bool words_include(const char *list, const char *key);

/* The place of `key` in such a list, from 1; 0 when it is not there. */
size_t words_place(const char *list, const char *key);

/* Reads "7" or "seven". */
bool words_number(const char *key, int64_t *number);

/* Reads "second" or "2nd"; 0 for any other word. */
size_t words_ordinal(const char *key);

/* "first" to "twelfth"; empty for any other place. */
Slice words_ordinal_name(size_t place);

/* Without the spaces and the quotation marks around it. */
Slice words_unquoted(Slice text);
