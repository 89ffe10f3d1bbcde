#include "store/site_move_sqlite.h"

Rows *sqlite_list_tables(Db *db)
{
    return db_query(
        db,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        " AND name NOT IN ('site', 'log', 'log_marks') ORDER BY rowid",
        NO_VALUES);
}

Rows *sqlite_list_columns(Db *db, const char *table)
{
    return db_query(db, "SELECT name, type FROM pragma_table_info(?1) ORDER BY cid",
                    VALUES(sql_text(table)));
}

Rows *sqlite_list_sequences(Db *db)
{
    return db_query(db, "SELECT name, max(seq) FROM sqlite_sequence WHERE seq > 0 GROUP BY name",
                    NO_VALUES);
}

Rows *sqlite_list_log(Db *db)
{
    return db_query(
        db, "SELECT table_id, seq, time, account, client, n, events, body FROM log ORDER BY id",
        NO_VALUES);
}
