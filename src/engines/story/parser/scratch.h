/* Memory that lasts for one parse, and is released all at once. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

/* Zero is empty. */
typedef ARRAY(void *) Scratch;

/* Zeroed. */
void *scratch_new(Scratch *scratch, size_t size) __attribute__((returns_nonnull));

/* Takes over the buffer's memory, and returns its text. */
const char *scratch_keep(Scratch *scratch, Buffer *buffer);

/* Releases what was made since the scratch's `count` was `mark`. */
void scratch_rewind(Scratch *scratch, size_t mark);
void scratch_free(Scratch *scratch);
