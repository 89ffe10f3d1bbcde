/* Other programs' JSON, in which any key may be missing or of the wrong type. Everything in this
 * folder runs in toybox-import, which does one job and ends, and so frees little. */
#pragma once

#include "base/json.h"

/* Parses an object from UTF-8, UTF-16 or Windows-1252. On failure returns NULL and fills `err`. */
json_t *loose_parse(Slice file, Error *err);

/* A finite number, which may be written as text; otherwise `usual`. */
double loose_number(const json_t *object, const char *key, double usual);

/* Rounded, and brought into the range. */
json_int_t loose_whole(double number, json_int_t min, json_int_t max);

/* The text without Tabletop Simulator's tags, such as [b] and [ff0000]. */
char *loose_untagged(const char *text);

/* The same as one tidy line, cut short with an ellipsis past `chars_max`. */
const char *loose_line(const char *text, size_t chars_max);
