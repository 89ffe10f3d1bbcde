#include "engines/story/parser/scratch.h"

#include <stdlib.h>

void *scratch_new(Scratch *scratch, size_t size)
{
    void *memory = memory_new(size ? size : 1);
    array_push(scratch, memory);
    return memory;
}

const char *scratch_keep(Scratch *scratch, Buffer *buffer)
{
    const char *text = buffer_text(buffer);
    array_push(scratch, buffer->data);
    *buffer = (Buffer){ 0 };
    return text;
}

void scratch_rewind(Scratch *scratch, size_t mark)
{
    while (scratch->count > mark)
        free(scratch->items[--scratch->count]);
}

void scratch_free(Scratch *scratch)
{
    scratch_rewind(scratch, 0);
    free(scratch->items);
    *scratch = (Scratch){ 0 };
}
