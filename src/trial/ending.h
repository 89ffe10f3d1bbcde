/* How a game stood at its end, for making a test of it. States are as Engine.inspect gives them. */
#pragma once

#include "base/json.h"

/* Appends the path of a value that the two states disagree on, if there is one. Readings of the
 * clock never count, nor do texts unless `with_texts`. */
bool ending_find_difference(json_t *state, json_t *other, bool with_texts, Buffer *path);

/* Appends a few `expect:` lines that hold of both `end` and `other`, and returns how many. They are
 * of what has changed since `start`, unless that is NULL, and the least deeply nested first. */
int ending_write_expectations(json_t *start, json_t *end, json_t *other, Buffer *out);
