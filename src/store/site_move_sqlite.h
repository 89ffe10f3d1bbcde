/* What SQLite says of its own schema, for site_move.c. */
#pragma once

#include "store/db.h"

/* Names, each after those that it refers to. Those that PostgreSQL keeps in its own way (the log
 * and `site`) are left out. */
Rows *sqlite_list_tables(Db *db);

/* Names and declared types, in order. */
Rows *sqlite_list_columns(Db *db, const char *table);

/* Each table that gives out ids, and the last that it gave, which may since have been deleted. */
Rows *sqlite_list_sequences(Db *db);

/* The columns of LogRow, in the order written. */
Rows *sqlite_list_log(Db *db);
