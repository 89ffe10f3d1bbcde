/* Checked changes to a person's library, for the store's thread. Each makes none if it fails, and
 * a job that has made earlier ones takes them back with db_undo_part. */
#pragma once

#include "base/json.h"
#include "base/limits.h"
#include "store/items.h"

#define NO_SUCH_ITEM "You have no such item."
#define NO_SUCH_DRAWER "You have no such drawer."

typedef struct {
    Db *db;
    const Limits *limits;
    int64_t owner;
} Library;

/* Adds an item and sets `*id` if that is 0, or else changes that item: ERR_NOT_FOUND if it has been
 * deleted. `changes` is borrowed, and has the keys of `POST /api/items` at any size that the quota
 * allows. It may also have "deck", the code of the spreadsheet deck that the item is made from. */
bool library_keep_item(const Library *library, int64_t *id, const json_t *changes, Error *err);

/* Adds a drawer inside `parent`, which may be DRAWER_TOP, and sets `*id`. */
bool library_add_drawer(const Library *library, int64_t parent, const char *name, int64_t *id,
                        Error *err);

/* Reads `key`, if it is there, as one of the owner's drawers. Null and 0 are DRAWER_TOP. */
bool library_may_drawer(const Library *library, const json_t *object, const char *key,
                        int64_t *drawer, Error *err);

/* Reads "items", a list of the owner's, or else "drawer". The caller frees `ids` either way. */
bool library_read_selection(const Library *library, const json_t *object, Selection *selection,
                            Error *err);

/* Removes such a selection, and gives back the quota for pictures that are no longer used. */
bool library_remove(const Library *library, const json_t *object, Error *err);

/* Refuses unless the library could take in all that another owner has. */
bool library_has_room_for(const Library *library, int64_t other, Error *err);
