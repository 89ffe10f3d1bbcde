/* The one interface to the database. SQL stays inside this folder; the host passes a Db along.
 *
 * A failure is sticky: later statements do nothing and give no rows until the transaction or
 * savepoint ends, so a run of statements needs no checks between them.
 *
 * Each statement runs on both SQLite and PostgreSQL:
 * - Values are ?1, ?2 and so on, at most 32, and keep their C types: compare text with text.
 * - Flags are integers: `whole = 1`, never `whole` or `NOT whole`. A condition can be selected, and
 *   reads as 0 or 1, but to store or add one write CASE or `count(*) FILTER (WHERE …)`.
 * - An INSERT leaves out an id that is to be made, and has RETURNING in place of changes().
 * - ON CONFLICT names its key before DO UPDATE, and the old row's columns by their table.
 * - A subquery in FROM has a name. All that is selected beside an aggregate is in GROUP BY.
 * - Rows have no order without ORDER BY, which needs NULLS FIRST or LAST if there can be any.
 *   Columns of text compare by their bytes. LIKE ignores ASCII case only on SQLite.
 * - A list is passed as a JSON array: `IN (SELECT value FROM json_each(?1))`, with
 *   `CAST(value AS BIGINT)` for numbers. No other JSON function is shared.
 * - No rowid, GLOB, iif, total, instr, random, min(a, b), `IS ?1`, OR IGNORE or LIMIT -1.
 * What cannot be written once is a pair, chosen by db_either. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"

typedef struct Db Db;
typedef struct Rows Rows;

typedef struct {
    enum {
        VALUE_NULL,
        VALUE_INT,
        VALUE_TEXT,
        VALUE_BLOB,
    } type;
    int64_t number;
    Slice bytes;
} Value;

#define SQL_NULL ((Value){ .type = VALUE_NULL })

static inline Value sql_int(int64_t number)
{
    return (Value){ .type = VALUE_INT, .number = number };
}

static inline Value sql_slice(Slice text)
{
    return (Value){ .type = VALUE_TEXT, .bytes = text };
}

static inline Value sql_text(const char *text)
{
    return sql_slice(slice_of(text));
}

static inline Value sql_text_or_null(const char *text)
{
    return *text ? sql_text(text) : SQL_NULL;
}

static inline Value sql_blob(Slice bytes)
{
    return (Value){ .type = VALUE_BLOB, .bytes = bytes };
}

/* The values for ?1, ?2 and so on. */
typedef struct {
    const Value *items;
    size_t count;
} Values;

#define VALUES(...) ((Values){ (Value[]){ __VA_ARGS__ }, COUNT_OF(((Value[]){ __VA_ARGS__ })) })
#define NO_VALUES ((Values){ 0 })

/* Such a URL may hold a password, and must never be printed. */
bool db_is_postgres_url(const char *place);

/* `place` is a PostgreSQL URL, or an SQLite file to open or make. Migrates it, but leaves one that
 * a newer release wrote untouched. On failure returns NULL and fills `err`. A Db is for one thread
 * at a time, and connects again by itself. */
Db *db_open(const char *place, Error *err);
void db_close(Db *db); /* accepts NULL */

/* How a PostgreSQL database is backed up before it is migrated. */
typedef struct {
    const char *program; /* pg_dump, or NULL to do without */
    const char *folder;
} Dumping;

/* As db_open, which refuses a PostgreSQL database from an earlier release for want of this. */
Db *db_open_dumping(const char *place, const Dumping *dumping, Error *err);

/* Marks a PostgreSQL database as served, until db_close. Either one server has it `alone`, or any
 * number share it. Call it straight after db_open. */
bool db_claim(Db *db, bool alone, Error *err);

bool db_is_postgres(const Db *db);

static inline const char *db_either(const Db *db, const char *sqlite, const char *postgres)
{
    return db_is_postgres(db) ? postgres : sqlite;
}

/* `sql` is a literal: it is compiled once and found again by its address. The values' bytes must
 * last while the rows are read, which ends with the next query of the same `sql`. */
Rows *db_query(Db *db, const char *sql, Values values);
bool db_next(Rows *rows);

/* For a SELECT with many or large rows, or whose reader may stop early. db_query would fetch them
 * all from PostgreSQL at once. */
Rows *db_stream(Db *db, const char *sql, Values values);

/* Texts are "" for NULL, and last until the next row. */
int64_t db_int(Rows *rows, int column);
const char *db_text(Rows *rows, int column);
Slice db_slice(Rows *rows, int column);
void db_copy_text(Rows *rows, int column, char *to, size_t size);

/* Runs a statement and returns the first column of its first row, or 0 if there is none. */
int64_t db_run(Db *db, const char *sql, Values values);

/* A transaction runs as if there were no other. It is on disk when the commit returns true. On
 * false, ask db_outcome. */
void db_begin(Db *db);
bool db_commit(Db *db);

typedef enum {
    DB_COMMITTED,
    DB_INTERRUPTED, /* by another transaction or a lost connection: run it again at once */
    DB_REFUSED,     /* and rolled back: see db_problem */
    DB_UNKNOWN,     /* the connection was lost during the commit: ask again before anything else */
} DbOutcome;

/* What became of the transaction whose commit last failed. */
DbOutcome db_outcome(Db *db);

/* Runs `work` as a transaction, again and again while it is interrupted. */
typedef void DbWork(Db *db, void *context);
DbOutcome db_transact(Db *db, DbWork *work, void *context);

/* Brackets a part of a transaction. If the part's own statements were at fault, it alone is rolled
 * back. If the disk was, the failure stays and the commit fails. Either way the result is false. */
void db_begin_part(Db *db);
bool db_end_part(Db *db);

/* Takes back what the part has done so far. Each job of the store is one part. */
void db_undo_part(Db *db);

/* Why the last failure happened. */
const char *db_problem(const Db *db);
