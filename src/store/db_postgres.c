#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/logbook.h"
#include "base/text.h"
#include "store/db_driver.h"
#include "store/postgres/pipeline.h"
#include "store/postgres/schema.h"
#include "store/postgres/session.h"
#include "store/postgres/values.h"

enum {
    SILENCE_MILLISECONDS_MAX = 60000,

    /* A stream asks for twice as many rows each time, while they come to less than these. */
    FETCH_ROWS_MAX = 256,
    FETCH_BYTES = 256 << 10,
};

typedef struct Postgres Postgres;

typedef struct {
    Rows base;
    const char *sql;
    Postgres *db;
    bool open;
    PGresult *result;
    int row;
    int64_t cursor;  /* its number, while a stream may have more */
    int asked;       /* how many rows were last fetched from it */
    Buffer *scratch; /* one for each column */
    int columns;
} PostgresRows;

struct Postgres {
    Db base;
    char *url;
    Pipeline pipeline;
    Map rows;
    ARRAY(PostgresRows *) open;
    int64_t cursors;
    bool in_transaction;
    bool has_claim;
    bool claims_alone;

    int64_t writer;  /* names this Db in the table `commits` */
    int64_t attempt; /* numbers its transactions */
    DbOutcome outcome;
    uint64_t silence_allowed; /* in milliseconds, if the last attempt needed more than usual */
};

static const DbDriver driver;

static Postgres *own(Db *db)
{
    return OWNER_OF(db, Postgres, base);
}

static PostgresRows *own_rows(Rows *rows)
{
    return OWNER_OF(rows, PostgresRows, base);
}

static PGresult *finish(Postgres *db)
{
    PGresult *result = pipeline_finish(&db->pipeline);
    if (db->pipeline.failure)
        text_copy(db->base.problem, sizeof db->base.problem, db->pipeline.problem);
    return result;
}

static void reconnect(Postgres *db)
{
    if (db->pipeline.connection || db->pipeline.failure)
        return;
    Error err;
    PGconn *connection = session_open(db->url, db->writer, &err);
    if (connection && (!db->has_claim || session_claim(connection, db->claims_alone, &err))) {
        pipeline_connect(&db->pipeline, connection);
        return;
    }
    pq.finish(connection);
    pipeline_fail(&db->pipeline, FAILURE_DATABASE, err.message);
}

/* Inside a transaction, a statement that gives no rows travels with the next that does. */
static PGresult *execute(Postgres *db, const char *sql, Values values)
{
    if (!db->in_transaction)
        reconnect(db);
    return pipeline_send(&db->pipeline, sql, values) && db->in_transaction ? NULL : finish(db);
}

static void command(Postgres *db, const char *sql)
{
    pq.clear(execute(db, sql, NO_VALUES));
}

static int64_t run(Db *db, const char *sql, Values values)
{
    PGresult *result = execute(own(db), sql, values);
    int64_t first = pq.ntuples(result) > 0 ? field_number(result, 0, 0) : 0;
    pq.clear(result);
    return first;
}

static void hold(PostgresRows *rows, PGresult *result)
{
    pq.clear(rows->result);
    rows->result = result;
    rows->row = -1;
    if (result && !rows->scratch) {
        rows->columns = pq.nfields(result);
        rows->scratch = memory_new((size_t)(rows->columns + 1) * sizeof *rows->scratch);
    }
}

static PostgresRows *open_rows(Postgres *db, const char *sql)
{
    PostgresRows *rows = map_get(&db->rows, (Slice){ (const char *)&sql, sizeof sql });
    if (!rows) {
        rows = memory_new(sizeof *rows);
        *rows = (PostgresRows){ .base = { &driver }, .sql = sql, .db = db };
        map_put(&db->rows, (Slice){ (const char *)&rows->sql, sizeof rows->sql }, rows);
    }
    if (!rows->open)
        array_push(&db->open, rows);
    rows->open = true;
    rows->cursor = 0;
    return rows;
}

static void close_rows(Postgres *db)
{
    for (size_t i = 0; i < db->open.count; i++) {
        PostgresRows *rows = db->open.items[i];
        hold(rows, NULL);
        for (int column = 0; column < rows->columns; column++)
            buffer_free(&rows->scratch[column]);
        rows->cursor = 0;
        rows->open = false;
    }
    db->open.count = 0;
}

static Rows *query(Db *db, const char *sql, Values values)
{
    PostgresRows *rows = open_rows(own(db), sql);
    hold(rows, execute(own(db), sql, values));
    return &rows->base;
}

static void fetch(PostgresRows *rows, int count)
{
    char sql[64];
    snprintf(sql, sizeof sql, "FETCH %d FROM stream_%" PRId64, count, rows->cursor);
    pipeline_send_once(&rows->db->pipeline, sql, NO_VALUES);
    hold(rows, finish(rows->db));
    rows->asked = count;
    if (pq.ntuples(rows->result) < count)
        rows->cursor = 0;
}

static Rows *stream(Db *base, const char *sql, Values values)
{
    Postgres *db = own(base);
    if (!db->in_transaction)
        return query(base, sql, values);
    PostgresRows *rows = open_rows(db, sql);
    rows->cursor = ++db->cursors;
    Buffer declaration = { 0 };
    buffer_printf(&declaration, "DECLARE stream_%" PRId64 " NO SCROLL CURSOR FOR %s", rows->cursor,
                  sql);
    pipeline_send_once(&db->pipeline, buffer_text(&declaration), values);
    buffer_free(&declaration);
    fetch(rows, 4);
    return &rows->base;
}

static int next_fetch_size(const PostgresRows *rows)
{
    if (pq.resultMemorySize(rows->result) > FETCH_BYTES)
        return (rows->asked + 1) / 2;
    return rows->asked < FETCH_ROWS_MAX ? 2 * rows->asked : rows->asked;
}

static bool next(Rows *base)
{
    PostgresRows *rows = own_rows(base);
    if (rows->cursor && rows->row + 1 == rows->asked)
        fetch(rows, next_fetch_size(rows));
    if (rows->db->pipeline.failure || rows->row + 1 >= pq.ntuples(rows->result))
        return false;
    rows->row++;
    return true;
}

static int64_t number(Rows *base, int column)
{
    const PostgresRows *rows = own_rows(base);
    return field_number(rows->result, rows->row, column);
}

static Slice slice(Rows *base, int column)
{
    PostgresRows *rows = own_rows(base);
    return field_bytes(rows->result, rows->row, column, &rows->scratch[column]);
}

static const char *text(Rows *rows, int column)
{
    return slice(rows, column).data;
}

static void begin(Db *base)
{
    Postgres *db = own(base);
    reconnect(db);
    db->in_transaction = true;
    db->attempt++;
    db->pipeline.answered_at = pipeline_clock();
    db->pipeline.longest_silence = 0;
    command(db, "BEGIN ISOLATION LEVEL SERIALIZABLE");
    if (db->silence_allowed)
        run(base,
            "SELECT set_config('idle_in_transaction_session_timeout', CAST(?1 AS text), true)",
            VALUES(sql_int((int64_t)db->silence_allowed)));
}

static void roll_back(Postgres *db)
{
    db->pipeline.failure = FAILURE_NONE;
    if (db->pipeline.connection) {
        pipeline_send(&db->pipeline, "ROLLBACK", NO_VALUES);
        pq.clear(pipeline_finish(&db->pipeline));
    }
    if (db->pipeline.failure)
        pipeline_disconnect(&db->pipeline);
    db->pipeline.failure = FAILURE_NONE;
}

static DbOutcome outcome_of(Failure failure, bool commit_was_sent)
{
    if (failure == FAILURE_LOST)
        return commit_was_sent ? DB_UNKNOWN : DB_INTERRUPTED;
    if (failure == FAILURE_CONFLICT)
        return DB_INTERRUPTED;
    return failure ? DB_REFUSED : DB_COMMITTED;
}

static bool commit(Db *base)
{
    Postgres *db = own(base);
    close_rows(db);
    /* A transaction that has only read can be run again, and is spared a write to the disk. */
    run(base,
        "INSERT INTO commits SELECT ?1, ?2, now() WHERE pg_current_xact_id_if_assigned() IS NOT "
        "NULL"
        " ON CONFLICT (writer) DO UPDATE SET attempt = ?2, time = now()",
        VALUES(sql_int(db->writer), sql_int(db->attempt)));
    bool commit_was_sent = !db->pipeline.failure;
    pipeline_send(&db->pipeline, "COMMIT", NO_VALUES);
    pq.clear(finish(db));
    db->in_transaction = false;
    db->outcome = outcome_of(db->pipeline.failure, commit_was_sent);

    /* Work that takes longer than PostgreSQL will wait would otherwise never be committed. */
    uint64_t silence = db->pipeline.longest_silence;
    if (db->outcome == DB_COMMITTED)
        db->silence_allowed = 0;
    else if (silence >= SESSION_SILENCE_MILLISECONDS)
        db->silence_allowed =
            silence < SILENCE_MILLISECONDS_MAX / 2 ? 2 * silence : SILENCE_MILLISECONDS_MAX;
    if (db->outcome != DB_COMMITTED)
        roll_back(db);
    return db->outcome == DB_COMMITTED;
}

/* Connecting again ends the lost connection, so the answer cannot change after it is read. */
static DbOutcome outcome(Db *base)
{
    Postgres *db = own(base);
    if (db->outcome != DB_UNKNOWN)
        return db->outcome;
    int64_t last =
        run(base, "SELECT attempt FROM commits WHERE writer = ?1", VALUES(sql_int(db->writer)));
    if (!db->pipeline.failure)
        db->outcome = last == db->attempt ? DB_COMMITTED : DB_INTERRUPTED;
    db->pipeline.failure = FAILURE_NONE;
    return db->outcome;
}

static void begin_part(Db *db)
{
    command(own(db), "SAVEPOINT part");
    own(db)->pipeline.in_part = true;
}

static void undo_part(Db *db)
{
    close_rows(own(db));
    command(own(db), "ROLLBACK TO part");
}

static bool end_part(Db *base)
{
    Postgres *db = own(base);
    Pipeline *pipeline = &db->pipeline;
    close_rows(db);
    pq.clear(finish(db));
    pipeline->in_part = false;
    bool ok = !pipeline->failure;
    if (pipeline->failure == FAILURE_STATEMENT && pipeline->failed_in_part) {
        logbook_note(LEVEL_ERROR, "statement_failed", NOTE_TEXT("cause", base->problem));
        pipeline->failure = FAILURE_NONE;
        command(db, "ROLLBACK TO part");
    }
    command(db, "RELEASE part");
    return ok;
}

static void free_rows(void *pointer)
{
    PostgresRows *rows = pointer;
    free(rows->scratch);
    free(rows);
}

static void close_db(Db *base)
{
    Postgres *db = own(base);
    close_rows(db);
    /* Those of servers that crashed are left for a month, in case one was only cut off. */
    if (db->pipeline.connection && !db->in_transaction)
        run(base, "DELETE FROM commits WHERE writer = ?1 OR time < now() - interval '30 days'",
            VALUES(sql_int(db->writer)));
    pipeline_disconnect(&db->pipeline);
    map_free(&db->rows, free_rows);
    free(db->open.items);
    free(db->url);
    free(db);
}

static const DbDriver driver = {
    .close = close_db,
    .query = query,
    .stream = stream,
    .run = run,
    .next = next,
    .number = number,
    .text = text,
    .slice = slice,
    .begin = begin,
    .commit = commit,
    .outcome = outcome,
    .begin_part = begin_part,
    .end_part = end_part,
    .undo_part = undo_part,
};

Db *db_postgres_open(const char *url, const Dumping *dumping, Error *err)
{
    uint64_t chance;
    randombytes_buf(&chance, sizeof chance);
    int64_t writer = (int64_t)(chance >> 1 | 1);
    PGconn *connection = session_open(url, writer, err);
    if (!connection)
        return NULL;
    if (!schema_migrate(connection, dumping, err)) {
        pq.finish(connection);
        return NULL;
    }
    Postgres *db = memory_new(sizeof *db);
    db->base = (Db){ .driver = &driver, .is_postgres = true };
    db->url = memory_copy_text(url);
    db->writer = writer;
    pipeline_connect(&db->pipeline, connection);
    return &db->base;
}

bool db_postgres_claim(Db *base, bool alone, Error *err)
{
    Postgres *db = own(base);
    PGconn *connection = db->pipeline.connection;
    pq.exitPipelineMode(connection);
    db->has_claim = session_claim(connection, alone, err);
    db->claims_alone = alone;
    pq.enterPipelineMode(connection);
    return db->has_claim;
}
