#include "game/parts.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_KEPT = 128 };

void parts_add(Parts *parts, Audience audience, const char *key)
{
    Part part = { .audience = audience, .start = parts->text.size };
    size_t length = strlen(key);
    assert(length < KEY_SIZE);
    memcpy(part.key, key, length + 1);
    array_push(&parts->list, part);
}

Buffer *parts_begin(Parts *parts, Audience audience, const char *key)
{
    parts_add(parts, audience, key);
    buffer_add_char(&parts->text, '{');
    return &parts->text;
}

void parts_end(Parts *parts)
{
    buffer_add_char(&parts->text, '}');
    Part *part = &parts->list.items[parts->list.count - 1];
    part->size = parts->text.size - part->start;
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Part *)a)->key, ((const Part *)b)->key);
}

void parts_sort(Parts *parts)
{
    array_sort(&parts->list, by_key);
}

void parts_prune(Parts *parts)
{
    size_t kept = 0;
    for (size_t i = 0; i < parts->list.count; i++) {
        if (parts->list.items[i].audience != NOBODY)
            parts->list.items[kept++] = parts->list.items[i];
    }
    parts->list.count = kept;
}

Audience parts_singled_out(const Parts *parts)
{
    Audience singled_out = NOBODY;
    for (size_t i = 0; i < parts->list.count; i++)
        singled_out |= audience_singles_out(parts->list.items[i].audience);
    return singled_out;
}

void parts_clear(Parts *parts)
{
    if (parts->list.capacity > MOST_KEPT)
        parts_free(parts);
    parts->list.count = 0;
    buffer_clear(&parts->text);
}

void parts_free(Parts *parts)
{
    free(parts->list.items);
    buffer_free(&parts->text);
    *parts = (Parts){ 0 };
}
