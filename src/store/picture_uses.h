/* Reads, a slice at a time, all the stored text that could name a picture. */
#pragma once

#include "store/unused_tables.h"

/* Zero is the beginning. */
typedef struct {
    int64_t source;
    Cursor cursor;
    int64_t bytes_of[TABLE_FATES]; /* read so far in tables' logs, snapshots, saves and chat */
} UseSearch;

/* Spares, as unused_pictures.h says, the pictures that are named by anything but a closed table.
 * False once everything has been read. */
bool picture_uses_search_some(Db *db, const TableAges *ages, UseSearch *search);
