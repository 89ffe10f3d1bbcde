/* The items of a library. host/library/item.h checks and keeps one; drawers.h says what an owner
 * is. */
#pragma once

#include "store/drawers.h"

typedef struct {
    int64_t id;
    int64_t owner;
    int64_t drawer;
    Slice body;      /* a JSON object with keys: the item without its id and placement */
    Slice placement; /* a JSON object */
} ItemRow;

typedef struct {
    int64_t count;
    int64_t bytes;
} ItemTotals;

/* A drawer with all that is inside it, or else some items. */
typedef struct {
    int64_t drawer;
    Buffer ids; /* a JSON list, when `drawer` is DRAWER_TOP */
} Selection;

/* For the statements in this folder whose ?2 is such a list. */
#define SELECTED_IDS "(SELECT CAST(value AS BIGINT) FROM json_each(?2))"

/* Fills in the row of `item->id`, whoever owns it. Its texts last until the next call. */
bool items_read(Db *db, ItemRow *item);

/* Likewise, but false unless the account may use the item: it is theirs, or public. */
bool items_read_usable(Db *db, int64_t account, ItemRow *item);

/* Replaces the item, or adds it and sets its id if that is 0. */
void items_save(Db *db, ItemRow *item);

/* False when the owner has no such item. */
bool items_remove(Db *db, int64_t owner, int64_t id);

/* `ids` is a JSON list. */
bool items_are_own(Db *db, int64_t owner, Slice ids);
void items_move_all(Db *db, int64_t owner, Slice ids, int64_t drawer);
void items_remove_all(Db *db, int64_t owner, Slice ids);

/* Of all the owner's items but the one with the id `except`, which may be 0. */
ItemTotals items_total(Db *db, int64_t owner, int64_t except);

/* Writes the item as the value of `key`. An empty placement is left out. */
void items_write(const ItemRow *item, const char *key, Buffer *out);

/* Writes the key "items" of an open JSON object, oldest first. Unless `whole`, large placements are
 * left out. */
void items_write_list(Db *db, int64_t owner, int64_t drawer, bool whole, Buffer *out);
