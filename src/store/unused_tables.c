#include "store/unused_tables.h"

TableFate unused_tables_fate(Db *db, const TableAges *ages, int64_t table)
{
    return (TableFate)db_run(
        db, "SELECT " TABLE_FATE " FROM tables t WHERE t.id = ?3",
        VALUES(sql_int(ages->visited_before), sql_int(ages->made_before), sql_int(table)));
}

void unused_tables_read(Db *db, const TableAges *ages, int64_t after, FatedTables *tables)
{
    Rows *rows = db_query(
        db,
        "SELECT t.id, " TABLE_FATE ", code FROM tables t WHERE t.id > ?3 ORDER BY t.id LIMIT 64",
        VALUES(sql_int(ages->visited_before), sql_int(ages->made_before), sql_int(after)));
    while (db_next(rows)) {
        FatedTable table = { db_int(rows, 0), (TableFate)db_int(rows, 1) };
        db_copy_text(rows, 2, table.code, sizeof table.code);
        array_push(tables, table);
    }
}

/* Guests' results are of use to nobody once their table has gone. */
#define GUESTS_RESULTS                                                                             \
    "(SELECT id FROM results r WHERE table_id = ?1 AND rated = 0 AND NOT EXISTS"                   \
    " (SELECT 1 FROM placings JOIN accounts a ON a.id = account"                                   \
    " WHERE result = r.id AND password IS NOT NULL))"

static void remove_the_rest(Db *db, int64_t table)
{
    static const char *const statements[] = {
        "DELETE FROM members WHERE table_id = ?1",
        "DELETE FROM table_moves WHERE table_id = ?1",
        "DELETE FROM contenders WHERE table_id = ?1",
        "DELETE FROM stakes WHERE table_id = ?1",
        "DELETE FROM placings WHERE result IN " GUESTS_RESULTS,
        "DELETE FROM results WHERE id IN " GUESTS_RESULTS,
        ("DELETE FROM tables WHERE id = ?1"
         " AND NOT EXISTS (SELECT 1 FROM results WHERE table_id = ?1)"
         " AND NOT EXISTS (SELECT 1 FROM lab_games WHERE table_id = ?1)"),
        /* With a bot as its host and no version, it keeps neither a guest nor a pack's files. */
        ("UPDATE tables SET cleared = 1, name = '', set_up = '', version = '', host = -1"
         " WHERE id = ?1"),
    };
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        db_run(db, statements[i], VALUES(sql_int(table)));
}

bool unused_tables_remove_some(Db *db, Log *log, int64_t table)
{
    static const char *const slices[] = {
        "DELETE FROM snapshots WHERE table_id = ?1 RETURNING 1",
        ("DELETE FROM saves WHERE id IN (SELECT id FROM saves WHERE table_id = ?1 LIMIT 4)"
         " RETURNING 1"),
        "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE room = ?1 LIMIT 256) RETURNING 1",
    };
    for (size_t i = 0; i < COUNT_OF(slices); i++) {
        if (db_run(db, slices[i], VALUES(sql_int(table))))
            return true;
    }
    if (log_remove_some(log, table))
        return true;
    remove_the_rest(db, table);
    return false;
}
