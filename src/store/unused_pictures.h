/* The pictures that a clearing out would remove.
 *
 * All the old ones are listed first. Then picture_uses.h reads everything that is stored, and
 * spares each that is named. Whatever stores new text spares those that it names too, in the same
 * transaction, so the list stays right however long it is until the pictures are taken. */
#pragma once

#include "store/cursor.h"
#include "store/pictures.h"

typedef struct {
    int64_t count;
    int64_t bytes;
} Amount;

/* Each of these two does a slice, and is false once there was nothing left to do. */
bool unused_pictures_forget_some(Db *db);
bool unused_pictures_list_some(Db *db, int64_t brought_before, Cursor *cursor);

/* Takes off the list every picture whose digits are anywhere in these bytes. Returns about how
 * much work that was, in names. With none, it costs no statement. */
int64_t unused_pictures_spare(Db *db, Slice bytes);

Amount unused_pictures_total(Db *db);

/* Takes a few out of the list and the database, adds them to `taken`, and appends them without
 * their bytes to `files`, for the caller to remove after the commit. False if none was left.
 * `began` is when the look did. */
bool unused_pictures_take_some(Db *db, int64_t began, Amount *taken, Pictures *files);
