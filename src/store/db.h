/* The one interface to the database. SQL stays inside this folder; the host passes a Db along.
 *
 * A failure is sticky: later statements do nothing and give no rows until the transaction or
 * savepoint ends, so a run of statements needs no checks between them. */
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

/* Opens or makes the file and migrates it. One that a newer release wrote is left untouched.
 * On failure returns NULL and fills `err`. */
Db *db_open(const char *path, Error *err);
void db_close(Db *db); /* accepts NULL */

/* `sql` is a literal: it is compiled once and found again by its address. The values' bytes must
 * last while the rows are read, which ends with the next query of the same `sql`. */
Rows *db_query(Db *db, const char *sql, Values values);
bool db_next(Rows *rows);

/* Texts are "" for NULL, and last until the next row. */
int64_t db_int(Rows *rows, int column);
const char *db_text(Rows *rows, int column);
Slice db_slice(Rows *rows, int column);
void db_copy_text(Rows *rows, int column, char *to, size_t size);

/* Runs a statement and returns the first column of its first row, or 0 if there is none. */
int64_t db_run(Db *db, const char *sql, Values values);

/* A commit is on disk when it returns true. On false all of it has been rolled back. */
void db_begin(Db *db);
bool db_commit(Db *db);

/* Brackets a part of a transaction. If the part's own statements were at fault, it alone is rolled
 * back. If the disk was, the failure stays and the commit fails. Either way the result is false. */
void db_begin_part(Db *db);
bool db_end_part(Db *db);

/* Takes back what the part has done so far. Each job of the store is one part. */
void db_undo_part(Db *db);

/* Why the last failure happened. */
const char *db_problem(const Db *db);
