/* Deleting an account. Its row stays, with nothing of the person in it, so that the logs, saves and
 * results of other people's games still name somebody. */
#pragma once

#include "store/unused_tables.h"

/* What the server has in memory, and must now let go of. The caller frees each `items`. */
typedef struct {
    FatedTables closed;
    ARRAY(int64_t) drafts; /* deleted, or no longer published */
} Erased;

/* Empties the account's row, ends its sessions, and removes its drafts and published games. Each
 * table that it hosts passes to another member, or else closes. Replaces the lists in `erased`.
 * Refuses the last administrator. */
bool erasure_begin(Db *db, int64_t account, int64_t now, Erased *erased, Error *err);

/* Removes a slice of the rest: chat, library, decks, parcels and closed tables. False once nothing
 * is left. Its pictures are left to a clearing out, since other people's things may show them. */
bool erasure_go_on(Db *db, Log *log, int64_t account);

/* The first deleted account after the id `after`, or 0. */
int64_t erasure_next_deleted(Db *db, int64_t after);

/* Its sessions, choices, ratings and lasting store. */
void erasure_remove_small_things(Db *db, int64_t account);
