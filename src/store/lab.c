#include "store/lab.h"

#include <stdlib.h>

enum {
    PAGE_GAMES = 100,
    PAGE_BYTES = 128 * 1024,
    VERSIONS_KEPT = 8,
    VERSIONS_LISTED = 40,
};

void lab_games_add(Db *db, LabSubject subject, int64_t table, int64_t seq, Slice report)
{
    db_run(db,
           "INSERT INTO lab_games (pack, version, entry, table_id, seq, report)"
           " VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
           VALUES(sql_text(subject.pack), sql_text(subject.version), sql_text(subject.entry),
                  sql_int(table), sql_int(seq), sql_slice(report)));
}

size_t lab_games_read_more(Db *db, LabSubject subject, int64_t reader, LabGames *games)
{
    int64_t before = games->count > 0 ? games->items[games->count - 1].id : INT64_MAX;
    Rows *rows = db_query(
        db,
        "SELECT id, seq, report, (SELECT code FROM tables t JOIN members m ON m.table_id = t.id"
        " WHERE t.id = g.table_id AND closed = 0 AND account = ?5"
        " AND role IN ('player', 'observer')) FROM lab_games g"
        " WHERE pack = ?1 AND version = ?2 AND entry = ?3 AND id < ?4 ORDER BY id DESC LIMIT ?6",
        VALUES(sql_text(subject.pack), sql_text(subject.version), sql_text(subject.entry),
               sql_int(before), sql_int(reader), sql_int(PAGE_GAMES)));
    size_t bytes = 0;
    while (bytes < PAGE_BYTES && db_next(rows)) {
        LabGame game = { db_int(rows, 0), db_int(rows, 1) };
        buffer_add_slice(&game.report, db_slice(rows, 2));
        db_copy_text(rows, 3, game.table, sizeof game.table);
        bytes += game.report.size;
        array_push(games, game);
    }
    return bytes;
}

void lab_games_free(LabGames *games)
{
    for (size_t i = 0; i < games->count; i++)
        buffer_free(&games->items[i].report);
    free(games->items);
    *games = (LabGames){ 0 };
}

void lab_versions_note(Store *store, const char *pack, const char *version, int64_t now)
{
    store_write(store,
                "INSERT INTO lab_versions VALUES (?1, ?2, ?3)"
                " ON CONFLICT (pack, version) DO UPDATE SET time = ?3",
                VALUES(sql_text(pack), sql_text(version), sql_int(now)));
    store_write(store,
                "DELETE FROM lab_versions WHERE pack = ?1 AND version NOT IN"
                " (SELECT version FROM lab_versions WHERE pack = ?1 ORDER BY time DESC LIMIT ?2)",
                VALUES(sql_text(pack), sql_int(VERSIONS_KEPT)));
}

json_t *lab_versions_list(Db *db, const char *pack)
{
    Rows *rows = db_query(
        db,
        "SELECT v.version,"
        " coalesce(l.time, (SELECT max(created) FROM tables WHERE version = v.version), 0) AS seen"
        " FROM pack_versions v LEFT JOIN lab_versions l ON l.pack = v.pack AND l.version = "
        "v.version"
        " WHERE v.pack = ?1 AND whole = 1 AND (was_main = 1 OR l.time IS NOT NULL)"
        " ORDER BY seen DESC LIMIT ?2",
        VALUES(sql_text(pack), sql_int(VERSIONS_LISTED)));
    json_t *versions = json_array();
    while (db_next(rows))
        json_array_append_new(versions, json_pack("{ss sI}", "version", db_text(rows, 0), "time",
                                                  (json_int_t)db_int(rows, 1)));
    return versions;
}

void lab_forget_pack(Store *store, const char *pack)
{
    store_write(store, "DELETE FROM lab_versions WHERE pack = ?1", VALUES(sql_text(pack)));
}

void lab_open_table(Db *db, const TableRow *table, uint64_t seats)
{
    db_run(db, "UPDATE members SET extra_seats = ?2, reserved_seats = ?2 WHERE table_id = ?1",
           VALUES(sql_int(table->id), sql_int((int64_t)(seats & ~(uint64_t)1))));
    db_run(db, "UPDATE tables SET closed = 0 WHERE id = ?1", VALUES(sql_int(table->id)));
}
