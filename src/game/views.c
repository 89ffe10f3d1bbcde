/* Works out what differs for whom. Each record remembers the keys, audiences and hashes of the
 * items that it last gave, so the cost follows the change and not the table or its viewers. */
#include <sodium.h>
#include <stdlib.h>

#include "game/core.h"

enum { MOST_KEPT = 32 };

static uint64_t hash_of(const Parts *items, const Part *item)
{
    static const uint8_t key[crypto_shorthash_KEYBYTES];
    Slice json = parts_json(items, item);
    uint64_t hash = 0;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)json.data, json.size, key);
    return hash;
}

static void project(Game *game, const Record *record, Parts *items)
{
    if (record->exists && record->id[0] != '$')
        game->engine->project(game->state, record->id, items);
}

/* Moves what the record last showed to `was_shown`, and adds what it shows now to `items`. */
static void project_again(Game *game, Record *record, Parts *items)
{
    for (size_t i = 0; i < record->shown_count; i++)
        array_push(&game->was_shown, record->shown[i]);

    size_t first = items->list.count;
    project(game, record, items);
    size_t count = items->list.count - first;
    if (count != record->shown_count)
        records_resize_shown(record, count);
    for (size_t i = 0; i < count; i++) {
        Part *item = &items->list.items[first + i];
        item->hash = hash_of(items, item);
        record->shown[i].audience = item->audience;
        record->shown[i].hash = item->hash;
        memcpy(record->shown[i].key, item->key, KEY_SIZE);
    }
}

/* Compares one key's old and new forms. Narrows each new one to the viewers who lack it, and
 * returns those who had the key and now have none. */
static Audience compare(const Shown *old, size_t old_count, Parts *items, size_t first, size_t end)
{
    Audience losers = NOBODY;
    for (size_t i = 0; i < old_count; i++)
        losers |= old[i].audience;

    for (size_t at = first; at < end; at++) {
        Part *item = &items->list.items[at];
        losers &= ~item->audience;
        for (size_t i = 0; i < old_count; i++) {
            if (old[i].hash == item->hash)
                item->audience &= ~old[i].audience;
        }
    }
    return losers;
}

/* Walks the old and the new items together. Both are in order of key. */
static void keep_differences(const Shown *old, size_t old_count, Parts *items, Parts *drops)
{
    size_t first = 0;
    for (size_t at = 0; at < old_count;) {
        const char *key = old[at].key;
        size_t same = 1;
        while (at + same < old_count && strcmp(old[at + same].key, key) == 0)
            same++;
        while (first < items->list.count && strcmp(items->list.items[first].key, key) < 0)
            first++;
        size_t end = first;
        while (end < items->list.count && strcmp(items->list.items[end].key, key) == 0)
            end++;

        Audience losers = compare(old + at, same, items, first, end);
        if (losers != NOBODY)
            parts_add(drops, losers, key);
        at += same;
        first = end;
    }
    parts_prune(items);
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Shown *)a)->key, ((const Shown *)b)->key);
}

void views_publish(Turn *turn)
{
    Game *game = turn->game;
    Outcome *outcome = turn->outcome;
    for (size_t i = 0; i < turn->stale.count; i++)
        project_again(game, turn->stale.items[i], &outcome->sets);

    array_sort(&game->was_shown, by_key);
    parts_sort(&outcome->sets);
    keep_differences(game->was_shown.items, game->was_shown.count, &outcome->sets, &outcome->drops);

    game->was_shown.count = 0;
    if (game->was_shown.capacity > MOST_KEPT) {
        free(game->was_shown.items);
        memset(&game->was_shown, 0, sizeof game->was_shown);
    }
}

void views_whole(Game *game, Viewer viewer, Parts *items)
{
    size_t cursor = 0;
    for (const Record *record; (record = map_next(&game->records, &cursor));)
        project(game, record, items);
    for (size_t i = 0; i < items->list.count; i++)
        items->list.items[i].audience &= audience_of(viewer);
    parts_prune(items);
    parts_sort(items);
}

void views_locate(Game *game, Viewer viewer, const json_t *keys, Parts *found)
{
    for (size_t i = 0; game->engine->audience_of && i < json_array_size(keys); i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        if (!key || strlen(key) >= KEY_SIZE)
            continue;
        Audience audience = game->engine->audience_of(game->state, key);
        if (audience & audience_of(viewer))
            parts_add(found, audience, key);
    }
}
