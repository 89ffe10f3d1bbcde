#include "base/map.h"

#include <stdlib.h>

#include "base/memory.h"

/* Open addressing with linear probing. A slot without a value is free. */
struct MapSlot {
    const char *key;
    void *value;
    uint32_t key_size;
    uint32_t hash;
};

/* FNV-1a, folded so that the low bits depend on every byte. */
static uint32_t hash_of(Slice key)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < key.size; i++)
        hash = (hash ^ (unsigned char)key.data[i]) * 0x100000001b3U;
    return (uint32_t)(hash ^ (hash >> 32));
}

/* The slot that holds `key`, or the free one where it belongs. */
static MapSlot *probe(const Map *map, Slice key, uint32_t hash)
{
    size_t mask = map->capacity - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        MapSlot *slot = &map->slots[i];
        if (!slot->value)
            return slot;
        if (slot->hash == hash && slice_equal((Slice){ slot->key, slot->key_size }, key))
            return slot;
    }
}

static void grow(Map *map)
{
    Map grown = { .capacity = map->capacity ? map->capacity * 2 : 8, .count = map->count };
    grown.slots = memory_new(grown.capacity * sizeof(MapSlot));
    for (size_t i = 0; i < map->capacity; i++) {
        const MapSlot *slot = &map->slots[i];
        if (slot->value)
            *probe(&grown, (Slice){ slot->key, slot->key_size }, slot->hash) = *slot;
    }
    free(map->slots);
    *map = grown;
}

void map_free(Map *map, void (*free_value)(void *))
{
    for (size_t i = 0; free_value && i < map->capacity; i++) {
        if (map->slots[i].value)
            free_value(map->slots[i].value);
    }
    free(map->slots);
    *map = (Map){ 0 };
}

void *map_get(const Map *map, Slice key)
{
    return map->count ? probe(map, key, hash_of(key))->value : NULL;
}

void map_put(Map *map, Slice key, void *value)
{
    if ((map->count + 1) * 4 > map->capacity * 3)
        grow(map);
    uint32_t hash = hash_of(key);
    MapSlot *slot = probe(map, key, hash);
    if (!slot->value)
        map->count++;
    *slot = (MapSlot){ key.data, value, (uint32_t)key.size, hash };
}

void map_remove(Map *map, Slice key)
{
    MapSlot *found = map->count ? probe(map, key, hash_of(key)) : NULL;
    if (!found || !found->value)
        return;

    /* Later slots move back into the hole, so that no probe stops short of its key. */
    size_t mask = map->capacity - 1;
    size_t hole = (size_t)(found - map->slots);
    for (size_t i = (hole + 1) & mask; map->slots[i].value; i = (i + 1) & mask) {
        size_t from_home = (i - map->slots[i].hash) & mask;
        if (from_home >= ((i - hole) & mask)) {
            map->slots[hole] = map->slots[i];
            hole = i;
        }
    }
    map->slots[hole] = (MapSlot){ 0 };
    map->count--;
}

void *map_next(const Map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        void *value = map->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}
