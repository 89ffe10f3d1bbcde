#include "store/log_postgres.h"

enum { BYTES_AT_ONCE = 16 << 20 };

enum { TABLE, SEQ, TIME, ACCOUNT, CLIENT, N, START, EVENTS_SIZE, BODY_SIZE, NUMBERS };

/* Each number goes in an array of its own, and all the rows' bytes in one blob. */
#define INSERT_ROWS                                                                                \
    "INSERT INTO log SELECT table_id, seq, time, account, client, n,"                              \
    " substr(?10::bytea, start, events), substr(?10::bytea, start + events, body)"                 \
    " FROM unnest(?1::bigint[], ?2::bigint[], ?3::bigint[], ?4::bigint[], ?5::bigint[],"           \
    " ?6::bigint[], ?7::int[], ?8::int[], ?9::int[])"                                              \
    " AS r (table_id, seq, time, account, client, n, start, events, body)"

static void add_row(const LogRow *row, Buffer arrays[NUMBERS], Buffer *bytes)
{
    const int64_t numbers[NUMBERS] = {
        [TABLE] = row->table,
        [SEQ] = row->seq,
        [TIME] = row->time,
        [ACCOUNT] = row->account,
        [CLIENT] = row->client,
        [N] = row->n,
        [START] = (int64_t)bytes->size + 1,
        [EVENTS_SIZE] = (int64_t)row->events.size,
        [BODY_SIZE] = (int64_t)row->body.size,
    };
    for (size_t i = 0; i < NUMBERS; i++) {
        buffer_add_char(&arrays[i], arrays[i].size == 0 ? '{' : ',');
        buffer_add_int(&arrays[i], numbers[i]);
    }
    buffer_add_slice(bytes, row->events);
    buffer_add_slice(bytes, row->body);
}

/* Returns how many it took. */
static size_t append_some(Db *db, const LogRow *rows, size_t count)
{
    Buffer arrays[NUMBERS] = { 0 };
    Buffer bytes = { 0 };
    size_t taken = 0;
    while (taken < count && bytes.size < BYTES_AT_ONCE)
        add_row(&rows[taken++], arrays, &bytes);
    Value values[NUMBERS + 1];
    for (size_t i = 0; i < NUMBERS; i++) {
        buffer_add_char(&arrays[i], '}');
        values[i] = sql_slice(buffer_slice(&arrays[i]));
    }
    values[NUMBERS] = sql_blob(buffer_slice(&bytes));
    db_run(db, INSERT_ROWS, (Values){ values, COUNT_OF(values) });
    for (size_t i = 0; i < NUMBERS; i++)
        buffer_free(&arrays[i]);
    buffer_free(&bytes);
    return taken;
}

void log_postgres_append(Db *db, const LogRow *rows, size_t count)
{
    for (size_t done = 0; done < count;)
        done += append_some(db, rows + done, count - done);
}

void log_postgres_read(Db *db, int64_t table, int64_t first, int64_t last, bool with_bodies,
                       LogVisitor *visit, void *context)
{
    const char *sql =
        "SELECT seq, time, account, client, n, events, CASE WHEN ?4 = 1 THEN body END FROM log"
        " WHERE table_id = ?1 AND seq BETWEEN ?2 AND ?3 ORDER BY seq DESC";
    Values values = VALUES(sql_int(table), sql_int(first), sql_int(last), sql_int(with_bodies));
    /* An undo wants one row, and a stream would be planned afresh for it. */
    Rows *rows = first == last ? db_query(db, sql, values) : db_stream(db, sql, values);
    while (db_next(rows)) {
        LogRow row = {
            .table = table,
            .seq = db_int(rows, 0),
            .time = db_int(rows, 1),
            .account = db_int(rows, 2),
            .client = db_int(rows, 3),
            .n = db_int(rows, 4),
            .events = db_slice(rows, 5),
            .body = db_slice(rows, 6),
        };
        if (!visit(context, &row))
            return;
    }
}

bool log_postgres_remove_some(Db *db, int64_t table)
{
    return db_run(db,
                  "DELETE FROM log WHERE table_id = ?1 AND seq IN"
                  " (SELECT seq FROM log WHERE table_id = ?1 ORDER BY seq LIMIT 256) RETURNING 1",
                  VALUES(sql_int(table)));
}
