/* Whole states of a table: the snapshots that recovery starts from, and people's named saves. */
#pragma once

#include "base/json.h"
#include "store/store.h"

typedef struct {
    int64_t seq;
    Buffer senders;
    Buffer body;
} Snapshot;

/* Keeps a few earlier ones, to fall back on if this is damaged. */
void snapshots_add(Store *store, int64_t table, int64_t seq, Slice senders, Slice body);

/* Reads the latest one below seq `before`. With none, it is empty and its seq is 0. */
void snapshots_read(Db *db, int64_t table, int64_t before, Snapshot *snapshot);

/* False when it is empty or does not fit its checksum. One with no checksum, as earlier releases
 * stored them, is left for the game to judge. */
bool snapshot_is_intact(const Snapshot *snapshot);

void saves_add(Db *db, int64_t table, int64_t account, int64_t time, const char *name, Slice body);

/* Keeps that version of a pack for as long as the save, which came from elsewhere. */
void saves_name_version(Db *db, int64_t id, const char *version);

int64_t saves_count(Db *db, int64_t table); /* of those that are not automatic */

/* Keeps only the table's latest automatic saves. */
void saves_add_automatic(Store *store, int64_t table, int64_t account, int64_t time, Slice name,
                         Slice body);
bool saves_is_automatic(Db *db, int64_t table, int64_t id);

/* Replaces `name` and `body`. False when the table has no such save, as is saves_remove. */
bool saves_read(Db *db, int64_t table, int64_t id, Buffer *name, Buffer *body);
bool saves_remove(Db *db, int64_t table, int64_t id);

/* A list of the protocol's `Save`, newest first. The caller releases it. */
json_t *saves_list(Db *db, int64_t table);
