#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/logbook.h"
#include "base/map.h"
#include "store/backup/sqlite_copy.h"
#include "store/db_driver.h"
#include "store/migrations.h"

enum { BUSY_MILLISECONDS = 2000 };

typedef struct Sqlite Sqlite;

typedef struct {
    Rows base;
    const char *sql;
    sqlite3_stmt *statement;
    Sqlite *db;
    bool open;
} Statement;

struct Sqlite {
    Db base;
    sqlite3 *connection;
    Map statements;
    ARRAY(Statement *) open;
    int failure;
    bool was_overtaken; /* the last transaction, by a writer in another process */
};

static const DbDriver driver;

static Sqlite *own(Db *db)
{
    return OWNER_OF(db, Sqlite, base);
}

static sqlite3_stmt *statement_of(Rows *rows)
{
    return OWNER_OF(rows, Statement, base)->statement;
}

static bool check(Sqlite *db, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!db->failure) {
        db->failure = result;
        snprintf(db->base.problem, sizeof db->base.problem, "%s", sqlite3_errmsg(db->connection));
    }
    return false;
}

static Statement *find_or_prepare(Sqlite *db, const char *sql)
{
    Statement *rows = map_get(&db->statements, (Slice){ (const char *)&sql, sizeof sql });
    if (!rows) {
        rows = memory_new(sizeof *rows);
        *rows = (Statement){ .base = { &driver }, .sql = sql, .db = db };
        map_put(&db->statements, (Slice){ (const char *)&rows->sql, sizeof rows->sql }, rows);
    }
    if (!rows->statement && !db->failure)
        check(db, sqlite3_prepare_v3(db->connection, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                     &rows->statement, NULL));
    return rows;
}

static int bind(sqlite3_stmt *statement, int index, Value value)
{
    const char *bytes = value.bytes.data ? value.bytes.data : "";
    switch (value.type) {
    case VALUE_INT:
        return sqlite3_bind_int64(statement, index, value.number);
    case VALUE_TEXT:
        return sqlite3_bind_text64(statement, index, bytes, value.bytes.size, SQLITE_STATIC,
                                   SQLITE_UTF8);
    case VALUE_BLOB:
        return sqlite3_bind_blob64(statement, index, bytes, value.bytes.size, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

static Rows *query(Db *base, const char *sql, Values values)
{
    Sqlite *db = own(base);
    Statement *rows = find_or_prepare(db, sql);
    if (db->failure)
        return &rows->base;
    sqlite3_reset(rows->statement);
    if (!rows->open)
        array_push(&db->open, rows);
    rows->open = true;
    for (size_t i = 0; i < values.count; i++)
        check(db, bind(rows->statement, (int)i + 1, values.items[i]));
    return &rows->base;
}

static bool next(Rows *base)
{
    const Statement *rows = OWNER_OF(base, Statement, base);
    if (rows->db->failure)
        return false;
    int result = sqlite3_step(rows->statement);
    return check(rows->db, result) && result == SQLITE_ROW;
}

static int64_t number(Rows *rows, int column)
{
    return sqlite3_column_int64(statement_of(rows), column);
}

static const char *text(Rows *rows, int column)
{
    const unsigned char *bytes = sqlite3_column_text(statement_of(rows), column);
    return bytes ? (const char *)bytes : "";
}

static Slice slice(Rows *rows, int column)
{
    const char *bytes = sqlite3_column_blob(statement_of(rows), column);
    return (Slice){ bytes ? bytes : "", (size_t)sqlite3_column_bytes(statement_of(rows), column) };
}

static int64_t run(Db *db, const char *sql, Values values)
{
    Rows *rows = query(db, sql, values);
    if (!next(rows))
        return 0;
    int64_t first = number(rows, 0);
    check(own(db), sqlite3_reset(statement_of(rows)));
    return first;
}

/* A statement left in mid-read would keep its snapshot and hold up checkpoints. */
static void close_rows(Sqlite *db)
{
    for (size_t i = 0; i < db->open.count; i++) {
        sqlite3_reset(db->open.items[i]->statement);
        db->open.items[i]->open = false;
    }
    db->open.count = 0;
}

static void begin(Db *db)
{
    run(db, own(db)->was_overtaken ? "BEGIN IMMEDIATE" : "BEGIN", NO_VALUES);
}

static bool commit(Db *base)
{
    Sqlite *db = own(base);
    close_rows(db);
    run(&db->base, "COMMIT", NO_VALUES);
    /* One that has read cannot wait for the lock, so it begins again by taking it. */
    db->was_overtaken =
        db->failure == SQLITE_BUSY && sqlite3_txn_state(db->connection, NULL) == SQLITE_TXN_READ;
    if (!db->failure)
        return true;
    close_rows(db);
    if (!sqlite3_get_autocommit(db->connection))
        sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
    db->failure = 0;
    return false;
}

static DbOutcome outcome(Db *db)
{
    return own(db)->was_overtaken ? DB_INTERRUPTED : DB_REFUSED;
}

static void begin_part(Db *db)
{
    run(db, "SAVEPOINT part", NO_VALUES);
}

static void undo_part(Db *db)
{
    close_rows(own(db));
    run(db, "ROLLBACK TO part", NO_VALUES);
}

/* Trying these again would fail again. */
static bool is_statements_fault(int result)
{
    return result == SQLITE_ERROR || result == SQLITE_CONSTRAINT || result == SQLITE_TOOBIG ||
           result == SQLITE_RANGE || result == SQLITE_MISMATCH || result == SQLITE_CORRUPT;
}

static bool end_part(Db *base)
{
    Sqlite *db = own(base);
    close_rows(db);
    bool ok = !db->failure;
    if (is_statements_fault(db->failure)) {
        logbook_note(LEVEL_ERROR, "statement_failed", NOTE_TEXT("cause", db->base.problem));
        db->failure = 0;
        run(&db->base, "ROLLBACK TO part", NO_VALUES);
    }
    run(&db->base, "RELEASE part", NO_VALUES);
    return ok;
}

static void execute(Sqlite *db, const char *script)
{
    if (!db->failure)
        check(db, sqlite3_exec(db->connection, script, NULL, NULL, NULL));
}

static bool is_ours(Sqlite *db, const char *path, int64_t *version, Error *err)
{
    int64_t known = 0;
    while (migrations[known])
        known++;
    *version = run(&db->base, "PRAGMA user_version", NO_VALUES);
    int64_t application = run(&db->base, "PRAGMA application_id", NO_VALUES);
    bool empty = run(&db->base, "SELECT count(*) FROM sqlite_schema", NO_VALUES) == 0;
    if (db->failure)
        return fail(err, ERR_UNAVAILABLE, "cannot read the database %s: %s", path,
                    db->base.problem);
    if (*version < 0 || (!empty && application != SQLITE_APPLICATION_ID))
        return fail(err, ERR_INVALID, "%s is not a Toybox database", path);
    return *version <= known ||
           fail(err, ERR_INVALID,
                "the database %s is from a newer release of Toybox (its version is %d, and this "
                "release knows up to %d); upgrade, or use another data folder",
                path, (int)*version, (int)known);
}

static bool migrate(Sqlite *db, const char *path, int64_t version, Error *err)
{
    if (version > 0 && migrations[version] && !sqlite_copy_before_migrating(path, version, err))
        return false;
    /* Most of what is written is the log, in batches, and larger pages take fewer system calls. */
    execute(db, "PRAGMA page_size = 16384");
    /* In kilobytes. Left alone, it is as many pages as would have fitted at the standard size. */
    execute(db, "PRAGMA cache_size = -2000");
    execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    /* Taking the write lock shows now, rather than at the first move, that the file is read-only.
     */
    execute(db, "BEGIN IMMEDIATE");
    for (; migrations[version]; version++)
        execute(db, migrations[version]);
    char stamp[100];
    snprintf(stamp, sizeof stamp, "PRAGMA user_version = %d; PRAGMA application_id = %d",
             (int)version, SQLITE_APPLICATION_ID);
    execute(db, stamp);
    return commit(&db->base) ||
           fail(err, ERR_UNAVAILABLE, "cannot write the database %s: %s", path, db->base.problem);
}

Db *db_sqlite_open(const char *path, Error *err)
{
    /* Its statistics take a lock on every allocation. This has no effect after the first open. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    Sqlite *db = memory_new(sizeof *db);
    db->base.driver = &driver;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (check(db, sqlite3_open_v2(path, &db->connection, flags, NULL)))
        sqlite3_busy_timeout(db->connection, BUSY_MILLISECONDS);
    int64_t version = 0;
    if (is_ours(db, path, &version, err) && migrate(db, path, version, err))
        return &db->base;
    db_close(&db->base);
    return NULL;
}

static void free_rows(void *rows)
{
    sqlite3_finalize(((Statement *)rows)->statement);
    free(rows);
}

static void close_db(Db *base)
{
    Sqlite *db = own(base);
    map_free(&db->statements, free_rows);
    sqlite3_close(db->connection);
    free(db->open.items);
    free(db);
}

static const DbDriver driver = {
    .close = close_db,
    .query = query,
    .stream = query,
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
