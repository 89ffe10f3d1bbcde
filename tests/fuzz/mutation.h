/* Changes to JSON that leave it JSON, and so reach the code behind the parser. */
#pragma once

#include "base/buffer.h"

/* Changes bytes in place, and returns how many there now are. */
typedef size_t ByteMutator(char *data, size_t size, size_t size_max);

/* Fills the empty `out` with `text`, less or more one value or with one changed. The JSON may be
 * several documents, among other text. False if it found no value to change. */
bool mutate_json(Slice text, unsigned seed, ByteMutator *mutate_bytes, Buffer *out);
