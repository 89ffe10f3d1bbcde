#include "lua/blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* malloc's sizes are 8 more than a multiple of 16. */
enum {
    STEP = 16,
    SMALLEST = 24,
};

/* ASan must see every block that is freed. */
#ifdef __SANITIZE_ADDRESS__
enum { SPARE_BYTES_MAX = 0 };
#else
enum { SPARE_BYTES_MAX = 1024 * 1024 };
#endif

static size_t rank_of(size_t size)
{
    return size <= SMALLEST ? 0 : (size - SMALLEST + STEP - 1) / STEP;
}

static size_t size_of(size_t rank)
{
    return SMALLEST + rank * STEP;
}

static void *take(Blocks *blocks, size_t size)
{
    size_t rank = rank_of(size);
    if (rank >= BLOCK_RANKS)
        return memory_resize(NULL, size);
    void *block = blocks->spare[rank];
    if (!block)
        return memory_resize(NULL, size_of(rank));
    blocks->spare[rank] = *(void **)block;
    blocks->bytes -= size_of(rank);
    return block;
}

static void give_back(Blocks *blocks, void *block, size_t size)
{
    size_t rank = rank_of(size);
    if (rank >= BLOCK_RANKS || blocks->bytes + size_of(rank) > SPARE_BYTES_MAX) {
        free(block);
        return;
    }
    *(void **)block = blocks->spare[rank];
    blocks->spare[rank] = block;
    blocks->bytes += size_of(rank);
}

void *blocks_resize(Blocks *blocks, void *block, size_t old_size, size_t size)
{
    if (block && rank_of(old_size) >= BLOCK_RANKS && rank_of(size) >= BLOCK_RANKS)
        return memory_resize(block, size);
    void *fresh = size > 0 ? take(blocks, size) : NULL;
    if (block && fresh)
        memcpy(fresh, block, size < old_size ? size : old_size);
    if (block)
        give_back(blocks, block, old_size);
    return fresh;
}

void blocks_free(Blocks *blocks)
{
    for (size_t rank = 0; rank < BLOCK_RANKS; rank++) {
        for (void *block; (block = blocks->spare[rank]); free(block))
            blocks->spare[rank] = *(void **)block;
    }
}
