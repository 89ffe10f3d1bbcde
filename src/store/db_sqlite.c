#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/map.h"
#include "base/text.h"
#include "store/db.h"
#include "store/migrations.h"

enum {
    APPLICATION_ID = 0x546f7962, /* "Toyb" */
    BUSY_MILLISECONDS = 2000,
};

struct Rows {
    const char *sql;
    sqlite3_stmt *statement;
    Db *db;
    bool open;
};

struct Db {
    sqlite3 *connection;
    Map statements;
    ARRAY(Rows *) open;
    int failure;
    char problem[200];
};

static bool check(Db *db, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!db->failure) {
        db->failure = result;
        snprintf(db->problem, sizeof db->problem, "%s", sqlite3_errmsg(db->connection));
    }
    return false;
}

const char *db_problem(const Db *db)
{
    return db->problem;
}

static Rows *find_or_prepare(Db *db, const char *sql)
{
    Rows *rows = map_get(&db->statements, (Slice){ (const char *)&sql, sizeof sql });
    if (!rows) {
        rows = memory_new(sizeof *rows);
        *rows = (Rows){ .sql = sql, .db = db };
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

Rows *db_query(Db *db, const char *sql, Values values)
{
    Rows *rows = find_or_prepare(db, sql);
    if (db->failure)
        return rows;
    sqlite3_reset(rows->statement);
    if (!rows->open)
        array_push(&db->open, rows);
    rows->open = true;
    for (size_t i = 0; i < values.count; i++)
        check(db, bind(rows->statement, (int)i + 1, values.items[i]));
    return rows;
}

bool db_next(Rows *rows)
{
    if (rows->db->failure)
        return false;
    int result = sqlite3_step(rows->statement);
    return check(rows->db, result) && result == SQLITE_ROW;
}

int64_t db_int(Rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

const char *db_text(Rows *rows, int column)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, column);
    return text ? (const char *)text : "";
}

Slice db_slice(Rows *rows, int column)
{
    const char *bytes = sqlite3_column_blob(rows->statement, column);
    return (Slice){ bytes ? bytes : "", (size_t)sqlite3_column_bytes(rows->statement, column) };
}

void db_copy_text(Rows *rows, int column, char *to, size_t size)
{
    text_copy(to, size, db_text(rows, column));
}

int64_t db_run(Db *db, const char *sql, Values values)
{
    Rows *rows = db_query(db, sql, values);
    if (!db_next(rows))
        return 0;
    int64_t first = db_int(rows, 0);
    check(db, sqlite3_reset(rows->statement));
    return first;
}

/* A statement left in mid-read would keep its snapshot and hold up checkpoints. */
static void close_rows(Db *db)
{
    for (size_t i = 0; i < db->open.count; i++) {
        sqlite3_reset(db->open.items[i]->statement);
        db->open.items[i]->open = false;
    }
    db->open.count = 0;
}

void db_begin(Db *db)
{
    db_run(db, "BEGIN", NO_VALUES);
}

bool db_commit(Db *db)
{
    close_rows(db);
    db_run(db, "COMMIT", NO_VALUES);
    if (!db->failure)
        return true;
    close_rows(db);
    if (!sqlite3_get_autocommit(db->connection))
        sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
    db->failure = 0;
    return false;
}

void db_begin_part(Db *db)
{
    db_run(db, "SAVEPOINT part", NO_VALUES);
}

void db_undo_part(Db *db)
{
    close_rows(db);
    db_run(db, "ROLLBACK TO part", NO_VALUES);
}

/* Trying these again would fail again. */
static bool is_statements_fault(int result)
{
    return result == SQLITE_ERROR || result == SQLITE_CONSTRAINT || result == SQLITE_TOOBIG ||
           result == SQLITE_RANGE || result == SQLITE_MISMATCH || result == SQLITE_CORRUPT;
}

bool db_end_part(Db *db)
{
    close_rows(db);
    bool ok = !db->failure;
    if (is_statements_fault(db->failure)) {
        fprintf(stderr, "toybox: a database statement failed: %s\n", db->problem);
        db->failure = 0;
        db_run(db, "ROLLBACK TO part", NO_VALUES);
    }
    db_run(db, "RELEASE part", NO_VALUES);
    return ok;
}

static void execute(Db *db, const char *script)
{
    if (!db->failure)
        check(db, sqlite3_exec(db->connection, script, NULL, NULL, NULL));
}

static bool is_ours(Db *db, const char *path, int64_t *version, Error *err)
{
    int64_t known = 0;
    while (migrations[known])
        known++;
    *version = db_run(db, "PRAGMA user_version", NO_VALUES);
    int64_t application = db_run(db, "PRAGMA application_id", NO_VALUES);
    bool empty = db_run(db, "SELECT count(*) FROM sqlite_schema", NO_VALUES) == 0;
    if (db->failure)
        return fail(err, ERR_UNAVAILABLE, "cannot read the database %s: %s", path, db->problem);
    if (*version < 0 || (!empty && application != APPLICATION_ID))
        return fail(err, ERR_INVALID, "%s is not a Toybox database", path);
    return *version <= known ||
           fail(err, ERR_INVALID,
                "the database %s is from a newer release of Toybox (its version is %d, and this "
                "release knows up to %d); upgrade, or use another data folder",
                path, (int)*version, (int)known);
}

static bool migrate(Db *db, const char *path, int64_t version, Error *err)
{
    /* Most of what is written is the log, in batches, and larger pages take fewer system calls. */
    execute(db, "PRAGMA page_size = 16384");
    execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    /* Taking the write lock shows now, rather than at the first move, that the file is read-only.
     */
    execute(db, "BEGIN IMMEDIATE");
    for (; migrations[version]; version++)
        execute(db, migrations[version]);
    char stamp[100];
    snprintf(stamp, sizeof stamp, "PRAGMA user_version = %d; PRAGMA application_id = %d",
             (int)version, APPLICATION_ID);
    execute(db, stamp);
    return db_commit(db) ||
           fail(err, ERR_UNAVAILABLE, "cannot write the database %s: %s", path, db->problem);
}

Db *db_open(const char *path, Error *err)
{
    /* Its statistics take a lock on every allocation. This has no effect after the first open. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    Db *db = memory_new(sizeof *db);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (check(db, sqlite3_open_v2(path, &db->connection, flags, NULL)))
        sqlite3_busy_timeout(db->connection, BUSY_MILLISECONDS);
    int64_t version = 0;
    if (is_ours(db, path, &version, err) && migrate(db, path, version, err))
        return db;
    db_close(db);
    return NULL;
}

static void free_rows(void *rows)
{
    sqlite3_finalize(((Rows *)rows)->statement);
    free(rows);
}

void db_close(Db *db)
{
    if (!db)
        return;
    map_free(&db->statements, free_rows);
    sqlite3_close(db->connection);
    free(db->open.items);
    free(db);
}
