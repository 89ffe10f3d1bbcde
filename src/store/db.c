#include <sodium.h>
#include <uv.h>

#include "base/text.h"
#include "store/db_driver.h"

enum {
    CONFLICTS_MAX = 100,
    JITTER_MILLISECONDS_MAX = 40,
};

bool db_is_postgres_url(const char *place)
{
    return text_starts_with(place, "postgresql://") || text_starts_with(place, "postgres://");
}

Db *db_open_dumping(const char *place, const Dumping *dumping, Error *err)
{
    return db_is_postgres_url(place) ? db_postgres_open(place, dumping, err)
                                     : db_sqlite_open(place, err);
}

Db *db_open(const char *place, Error *err)
{
    return db_open_dumping(place, NULL, err);
}

void db_close(Db *db)
{
    if (db)
        db->driver->close(db);
}

bool db_claim(Db *db, bool alone, Error *err)
{
    return !db->is_postgres || db_postgres_claim(db, alone, err);
}

bool db_is_postgres(const Db *db)
{
    return db->is_postgres;
}

Rows *db_query(Db *db, const char *sql, Values values)
{
    return db->driver->query(db, sql, values);
}

Rows *db_stream(Db *db, const char *sql, Values values)
{
    return db->driver->stream(db, sql, values);
}

bool db_next(Rows *rows)
{
    return rows->driver->next(rows);
}

int64_t db_int(Rows *rows, int column)
{
    return rows->driver->number(rows, column);
}

const char *db_text(Rows *rows, int column)
{
    return rows->driver->text(rows, column);
}

Slice db_slice(Rows *rows, int column)
{
    return rows->driver->slice(rows, column);
}

void db_copy_text(Rows *rows, int column, char *to, size_t size)
{
    text_copy(to, size, db_text(rows, column));
}

int64_t db_run(Db *db, const char *sql, Values values)
{
    return db->driver->run(db, sql, values);
}

void db_begin(Db *db)
{
    db->driver->begin(db);
}

bool db_commit(Db *db)
{
    return db->driver->commit(db);
}

DbOutcome db_outcome(Db *db)
{
    return db->driver->outcome(db);
}

DbOutcome db_transact(Db *db, DbWork *work, void *context)
{
    for (uint32_t conflicts = 0; conflicts < CONFLICTS_MAX; conflicts++) {
        /* Two writers that try again in step would collide again. */
        if (conflicts > 0)
            uv_sleep(randombytes_uniform(
                conflicts < JITTER_MILLISECONDS_MAX ? conflicts + 1 : JITTER_MILLISECONDS_MAX));
        db_begin(db);
        work(db, context);
        DbOutcome outcome = db_commit(db) ? DB_COMMITTED : db_outcome(db);
        if (outcome != DB_INTERRUPTED)
            return outcome;
    }
    return DB_REFUSED;
}

void db_begin_part(Db *db)
{
    db->driver->begin_part(db);
}

bool db_end_part(Db *db)
{
    return db->driver->end_part(db);
}

void db_undo_part(Db *db)
{
    db->driver->undo_part(db);
}

const char *db_problem(const Db *db)
{
    return db->problem;
}
