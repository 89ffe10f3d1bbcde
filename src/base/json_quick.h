/* A short cut for the plainest JSON, which nearly every move is. Jansson's lexer would be a fifth
 * of the cost of one. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* Reads an object of short whole numbers, unescaped ASCII strings, true, false and lists of those,
 * written without spaces. Gives what Jansson would, or NULL for anything else, valid or not. */
json_t *json_quick_object(Slice text);
