/* Memory for Lua, which frees its small objects by the thousand and soon wants as many again. That
 * overflows malloc's own cache, so some are kept here. */
#pragma once

#include <stddef.h>

enum { BLOCK_RANKS = 16 };

/* Zero is empty. */
typedef struct {
    void *spare[BLOCK_RANKS]; /* each begins with the address of the next */
    size_t bytes;
} Blocks;

/* As realloc, given the size that was last asked for. It is NULL only for a size of 0. */
void *blocks_resize(Blocks *blocks, void *block, size_t old_size, size_t size);
void blocks_free(Blocks *blocks);
