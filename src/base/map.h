/* A hash table from bytes to pointers. Keys are borrowed, and usually lie inside their values.
 * The hash is not keyed: do not let strangers choose the keys, and sort before relying on order. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

typedef struct MapSlot MapSlot;

/* Zero is empty. */
typedef struct {
    MapSlot *slots;
    size_t capacity;
    size_t count;
} Map;

static inline Slice map_int_key(const int64_t *number)
{
    return (Slice){ (const char *)number, sizeof *number };
}

/* Frees the table, and each value with `free_value` unless that is NULL. */
void map_free(Map *map, void (*free_value)(void *));

void *map_get(const Map *map, Slice key);

/* Replaces any value under an equal key. `value` is not NULL. */
void map_put(Map *map, Slice key, void *value);
void map_remove(Map *map, Slice key);

/* Walks the values, from a cursor of zero until NULL. The map must not change meanwhile. */
void *map_next(const Map *map, size_t *cursor);
