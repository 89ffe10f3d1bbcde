/* UTF-8 text that people type. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Replaces each byte that is not part of a whole character with `?`. */
void text_repair(char *text);

/* True for bytes that are UTF-8. The second also requires that they have no NUL. */
bool text_is_utf8(const char *bytes, size_t size);
bool text_is_valid(const char *bytes, size_t size);

/* Copies as much as fits into `size` bytes, ending with a whole character and a NUL. */
void text_copy(char *to, size_t size, const char *text);

/* The number of code points in valid UTF-8. */
size_t text_length(const char *text);

/* One line fit to show: composed (NFC), trimmed, with breaks turned into spaces, and without
 * controls or the overrides that would reorder the text around it. The caller frees it. */
char *text_tidy(const char *text);

/* The next two read only this much, since folding can make a text eighteen times as long. */
enum { TEXT_KEY_BYTES = 8192 };

/* A key that is equal for texts that differ only in case, Unicode form, width, invisible marks or
 * spacing. It is empty when the text shows nothing. The caller frees it. */
char *text_key(const char *text);

/* The text in NFKC and otherwise untouched, as a password must be. The caller frees it. */
char *text_compatible(const char *text);

/* True when every character is a letter, a mark, a digit or one of the ASCII `punctuation`. */
bool text_is_word(const char *text, const char *punctuation);

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* Reads a whole decimal number that fills `text`. */
bool text_to_int(const char *text, int64_t *value);
