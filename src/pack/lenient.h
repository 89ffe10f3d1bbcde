/* The liberties that people take when they write JSON by hand. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"

/* Overwrites comments and trailing commas with spaces, so every line and column stays as it was. */
void lenient_to_json(Buffer *text);

#define MISSING_COMMA "This is not JSON: a comma is missing here."

/* Where in such a text a comma has been left out, if that is why Jansson refused it; otherwise 0.
 * Jansson itself asks for a closing bracket, and on the next line. */
size_t lenient_find_missing_comma(Slice text, const json_error_t *problem);
