/* Tables that are closed or abandoned, and removing their rows. */
#pragma once

#include "store/cursor.h"
#include "store/log.h"
#include "store/tables.h"

typedef enum {
    TABLE_STAYS,
    TABLE_IS_ABANDONED, /* a guest's, with no registered member, and long unvisited */
    TABLE_IS_CLOSED,
    TABLE_FATES,
} TableFate;

typedef struct {
    int64_t visited_before; /* for being abandoned */
    int64_t made_before;    /* for one that is closed and never visited: the lab may be making it */
} TableAges;

/* For the queries in this folder that have `tables AS t`, and those ages as ?1 and ?2. */
#define TABLE_FATE                                                                                 \
    "(CASE WHEN t.closed = 1 AND t.cleared = 0 AND (t.visited <> t.created OR t.created < ?2)"     \
    " THEN 2 WHEN t.closed = 0 AND t.visited < ?1"                                                 \
    " AND EXISTS (SELECT 1 FROM accounts WHERE id = t.host AND password IS NULL)"                  \
    " AND NOT EXISTS (SELECT 1 FROM members JOIN accounts ON accounts.id = members.account"        \
    " WHERE members.table_id = t.id AND role IN ('player', 'observer') AND password IS NOT NULL)"  \
    " THEN 1 ELSE 0 END)"

typedef struct {
    int64_t id;
    TableFate fate;
    char code[CODE_SIZE];
} FatedTable;

typedef ARRAY(FatedTable) FatedTables;

TableFate unused_tables_fate(Db *db, const TableAges *ages, int64_t table);

/* Appends the next few tables after the id `after`, whatever their fates. */
void unused_tables_read(Db *db, const TableAges *ages, int64_t after, FatedTables *tables);

/* Removes a slice of a closed table's rows, and is false once it has removed the last. A nameless
 * row stays if the lab or a registered player has a result from it. */
bool unused_tables_remove_some(Db *db, Log *log, int64_t table);
