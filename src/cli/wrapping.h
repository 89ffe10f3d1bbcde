/* Text fitted to a terminal. */
#pragma once

#include "base/buffer.h"

/* Appends UTF-8 `text` without its control characters, which a terminal would obey, and with lines
 * broken between words at `columns`, unless that is 0. */
void wrapping_add(Buffer *out, const char *text, size_t columns);
