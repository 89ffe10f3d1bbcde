/* All that is stored of one person's, as the files of their export. docs/your-data.md lists them.
 */
#pragma once

#include "store/cursor.h"
#include "store/tables.h"

/* Zero is the beginning. */
typedef struct {
    size_t section;
    bool begun;
    Cursor cursor;
} OwnDataPlace;

/* A file, or more of the file before if it has the same path. */
typedef struct {
    Buffer path;
    Buffer bytes;
    bool is_picture; /* then its bytes are in the pictures folder, under its path's last part */
} OwnFile;

typedef ARRAY(OwnFile) OwnFiles;

/* Adds an empty file to fill in, which lasts until the next is added. */
OwnFile *own_files_add(OwnFiles *files);
void own_files_clear(OwnFiles *files);

/* Appends a slice's worth and moves `place` on. False once there is no more. */
bool own_data_read_some(Db *db, int64_t account, OwnDataPlace *place, OwnFiles *files);

/* Fills in the next open table that the account hosts after the id `after`, and their place at it.
 */
bool own_data_next_table(Db *db, int64_t account, int64_t after, TableRow *table,
                         MemberRow *member);
