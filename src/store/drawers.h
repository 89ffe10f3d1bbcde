/* People's own drawers, and the items in them. */
#pragma once

#include "store/db.h"

typedef struct {
    int64_t id;
    int64_t account;
    int64_t drawer;
} ItemRow;

typedef struct {
    int64_t count;
    int64_t bytes;
} ItemTotals;

int64_t drawers_add(Db *db, int64_t account, const char *name);
int64_t drawers_count(Db *db, int64_t account);
bool drawers_is_own(Db *db, int64_t account, int64_t drawer);
void drawers_rename(Db *db, int64_t drawer, const char *name);
void drawers_remove(Db *db, int64_t drawer); /* with its items */

/* Writes the key "drawers" of an open JSON object. Drawers and items come oldest first. */
void drawers_write(Db *db, int64_t account, Buffer *out);

/* Fills in `item->drawer` and `body`, which lasts until the next call. False when the account has
 * no such item, as is items_remove. */
bool items_read(Db *db, ItemRow *item, Slice *body);
bool items_remove(Db *db, int64_t account, int64_t id);

/* Replaces the item, or adds it and sets its id if that is 0. `body` is a JSON object with keys. */
void items_save(Db *db, ItemRow *item, Slice body);

/* Of all the account's items but this one. */
ItemTotals items_total_of_others(Db *db, const ItemRow *item);
