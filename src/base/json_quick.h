/* A short cut for the plainest JSON, which nearly every move is. Jansson's lexer would be a fifth
 * of the cost of one. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* Reads an object of short whole numbers, unescaped ASCII strings, true, false and lists of those,
 * written without spaces. Gives what Jansson would, or NULL for anything else, valid or not. */
json_t *json_quick_object(Slice text);

/* Makes `object`, which may be NULL, into what json_quick_object would give, if the text has the
 * same keys and kinds of value and nobody else holds any of it. Building and freeing a tree costs
 * several times as much as reading it. On false it is fit only to be released. */
bool json_quick_refill(json_t *object, Slice text);
