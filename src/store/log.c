/* The log on SQLite, which hands over to log_postgres.c on PostgreSQL. */
#include "store/log.h"

#include <stdlib.h>

#include "base/map.h"
#include "store/log_postgres.h"
#include "store/unused_pictures.h"

enum {
    /* The longest walk to a wanted row. */
    SEQS_BETWEEN_MARKS = 256,
    /* The longest scan after a crash. */
    ROWS_BETWEEN_CHECKPOINTS = 32768,
    /* Starting and ending a statement costs as much as inserting a row. */
    ROWS_AT_ONCE = 16,
    COLUMNS = 9,
};

/* Without OR FAIL, a statement of several rows would keep a journal of its own. */
#define INSERT_ROWS "INSERT OR FAIL INTO log VALUES "
#define ROW "(NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
#define FOUR_ROWS ROW "," ROW "," ROW "," ROW
#define SIXTEEN_ROWS FOUR_ROWS "," FOUR_ROWS "," FOUR_ROWS "," FOUR_ROWS

typedef struct {
    int64_t table;
    int64_t seq;
    int64_t row;
} Head;

struct Log {
    Db *db;
    Map heads;        /* of the tables that have rows since the last checkpoint */
    int64_t last_row; /* the next gets the id after it, since the last row is never deleted */
    int64_t marked_row;
};

Log *log_new(Db *db)
{
    Log *log = memory_new(sizeof *log);
    log->db = db;
    return log;
}

void log_free(Log *log)
{
    map_free(&log->heads, free);
    free(log);
}

static void finish_checkpoint(Log *log)
{
    log->last_row = db_run(log->db, "SELECT coalesce(max(id), 0) FROM log", NO_VALUES);
    log->marked_row = log->last_row;
    db_run(log->db, "UPDATE site SET marked_row = ?1", VALUES(sql_int(log->marked_row)));
    map_free(&log->heads, free);
}

void log_recover(Log *log)
{
    if (db_is_postgres(log->db))
        return;
    db_run(log->db,
           "INSERT INTO log_marks SELECT table_id, max(seq), max(id) FROM log"
           " WHERE id > (SELECT marked_row FROM site) GROUP BY table_id ON CONFLICT DO NOTHING",
           NO_VALUES);
    finish_checkpoint(log);
}

static void mark(Log *log, const Head *head)
{
    db_run(log->db, "INSERT INTO log_marks VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
           VALUES(sql_int(head->table), sql_int(head->seq), sql_int(head->row)));
}

static void checkpoint(Log *log)
{
    size_t cursor = 0;
    for (const Head *head; (head = map_next(&log->heads, &cursor));)
        mark(log, head);
    finish_checkpoint(log);
}

static int64_t latest_row(Log *log, int64_t table)
{
    const Head *head = map_get(&log->heads, map_int_key(&table));
    if (head)
        return head->row;
    return db_run(log->db,
                  "SELECT row_id FROM log_marks WHERE table_id = ?1 ORDER BY seq DESC LIMIT 1",
                  VALUES(sql_int(table)));
}

/* Gives the row its place in its table's chain, and its values for INSERT_ROWS. */
static void chain(Log *log, const LogRow *row, Value values[COLUMNS])
{
    Head *head = map_get(&log->heads, map_int_key(&row->table));
    if (!head) {
        head = memory_new(sizeof *head);
        *head = (Head){ .table = row->table, .row = latest_row(log, row->table) };
        map_put(&log->heads, map_int_key(&head->table), head);
    }
    const Value filled[COLUMNS] = {
        sql_int(head->row), sql_int(row->table),    sql_int(row->seq),
        sql_int(row->time), sql_int(row->account),  sql_int(row->client),
        sql_int(row->n),    sql_slice(row->events), sql_slice(row->body),
    };
    memcpy(values, filled, sizeof filled);
    head->row = ++log->last_row;
    head->seq = row->seq;
    if (row->seq % SEQS_BETWEEN_MARKS == 0)
        mark(log, head);
}

void log_append(Log *log, const LogRow *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        unused_pictures_spare(log->db, rows[i].events);
        unused_pictures_spare(log->db, rows[i].body);
    }
    if (db_is_postgres(log->db)) {
        log_postgres_append(log->db, rows, count);
        return;
    }
    Value values[ROWS_AT_ONCE * COLUMNS];
    for (size_t done = 0; done < count;) {
        size_t taken = count - done >= ROWS_AT_ONCE ? ROWS_AT_ONCE : 1;
        for (size_t i = 0; i < taken; i++)
            chain(log, &rows[done++], values + i * COLUMNS);
        db_run(log->db, taken == 1 ? INSERT_ROWS ROW : INSERT_ROWS SIXTEEN_ROWS,
               (Values){ values, taken * COLUMNS });
    }
    if (log->last_row - log->marked_row >= ROWS_BETWEEN_CHECKPOINTS)
        checkpoint(log);
}

static LogRow row_from(Rows *rows, int64_t table)
{
    return (LogRow){
        .table = table,
        .seq = db_int(rows, 1),
        .time = db_int(rows, 2),
        .account = db_int(rows, 3),
        .client = db_int(rows, 4),
        .n = db_int(rows, 5),
        .events = db_slice(rows, 6),
        .body = db_slice(rows, 7),
    };
}

void log_read(Log *log, int64_t table, int64_t first, int64_t last, bool with_bodies,
              LogVisitor *visit, void *context)
{
    if (db_is_postgres(log->db)) {
        log_postgres_read(log->db, table, first, last, with_bodies, visit, context);
        return;
    }
    int64_t id = db_run(log->db,
                        "SELECT row_id FROM log_marks WHERE table_id = ?1 AND seq >= ?2"
                        " ORDER BY seq LIMIT 1",
                        VALUES(sql_int(table), sql_int(last)));
    if (!id)
        id = latest_row(log, table);

    while (id) {
        Rows *rows = db_query(log->db,
                              "SELECT previous, seq, time, account, client, n, events,"
                              " CASE WHEN ?3 AND seq BETWEEN ?4 AND ?5 THEN body END"
                              " FROM log WHERE id = ?1 AND table_id = ?2 AND previous < id",
                              VALUES(sql_int(id), sql_int(table), sql_int(with_bodies),
                                     sql_int(first), sql_int(last)));
        if (!db_next(rows) || db_int(rows, 1) < first)
            return;
        id = db_int(rows, 0);
        LogRow row = row_from(rows, table);
        if (row.seq <= last && !visit(context, &row))
            return;
    }
}

/* Walks back until it meets rows that have gone. The log's very last row is only emptied, since
 * SQLite would give its id out again. */
static void remove_back_from(Log *log, int64_t table, int64_t id)
{
    while (id) {
        Values key = VALUES(sql_int(id), sql_int(table));
        int64_t previous =
            db_run(log->db, "SELECT previous FROM log WHERE id = ?1 AND table_id = ?2", key);
        db_run(log->db,
               id == log->last_row ? "UPDATE log SET previous = 0, table_id = 0, account = 0,"
                                     " events = '', body = '' WHERE id = ?1 AND table_id = ?2"
                                   : "DELETE FROM log WHERE id = ?1 AND table_id = ?2",
               key);
        id = previous;
    }
}

/* The earliest mark goes first, so that each walk is short and the rest can still be reached. */
bool log_remove_some(Log *log, int64_t table)
{
    if (db_is_postgres(log->db))
        return log_postgres_remove_some(log->db, table);
    int64_t marked =
        db_run(log->db,
               "DELETE FROM log_marks WHERE table_id = ?1 AND seq ="
               " (SELECT min(seq) FROM log_marks WHERE table_id = ?1) RETURNING row_id",
               VALUES(sql_int(table)));
    remove_back_from(log, table, marked ? marked : latest_row(log, table));
    if (marked)
        return true;
    Head *head = map_get(&log->heads, map_int_key(&table));
    if (head)
        map_remove(&log->heads, map_int_key(&table));
    free(head);
    return false;
}
