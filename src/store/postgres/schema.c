#include "store/postgres/schema.h"

#include "base/buffer.h"
#include "store/migrations.h"
#include "store/postgres/dump.h"
#include "store/postgres/session.h"

static bool begin(PGconn *connection, Error *err)
{
    Buffer script = { 0 };
    buffer_printf(&script,
                  "BEGIN; SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0;"
                  " SELECT pg_advisory_xact_lock(%d, 0)",
                  LOCK_MIGRATING);
    bool ok = session_run(connection, buffer_text(&script), err);
    buffer_free(&script);
    return ok;
}

static bool adopt(PGconn *connection, Error *err)
{
    PGresult *tables = session_ask(connection,
                                   "SELECT tablename FROM pg_tables WHERE schemaname ="
                                   " current_schema() ORDER BY tablename <> 'toybox_migrations', 1",
                                   err);
    if (!tables)
        return false;
    bool ok = true;
    if (pq.ntuples(tables) == 0)
        ok = session_run(connection, "CREATE TABLE toybox_migrations (name text PRIMARY KEY)", err);
    else if (strcmp(pq.getvalue(tables, 0, 0), "toybox_migrations") != 0)
        ok = fail(err, ERR_INVALID, "it is not empty or a Toybox database: it has a table \"%s\"",
                  pq.getvalue(tables, 0, 0));
    pq.clear(tables);
    return ok;
}

static bool is_known(const char *name)
{
    const NamedMigration *migration = postgres_migrations;
    while (migration->name && strcmp(migration->name, name) != 0)
        migration++;
    return migration->name != NULL;
}

static bool has_had(const PGresult *had, const char *name)
{
    for (int row = 0; row < pq.ntuples(had); row++) {
        if (strcmp(pq.getvalue(had, row, 0), name) == 0)
            return true;
    }
    return false;
}

static bool apply(PGconn *connection, const NamedMigration *migration, Error *err)
{
    Buffer note = { 0 };
    buffer_printf(&note, "INSERT INTO toybox_migrations VALUES ('%s')", migration->name);
    bool ok = session_run(connection, migration->script, err) &&
              session_run(connection, buffer_text(&note), err);
    buffer_free(&note);
    return ok;
}

static bool back_up(PGconn *connection, const PGresult *had, const Dumping *dumping, Error *err)
{
    const NamedMigration *next = postgres_migrations;
    while (next->name && has_had(had, next->name))
        next++;
    if (!next->name || pq.ntuples(had) == 0)
        return true;
    if (!dumping)
        return fail(err, ERR_INVALID,
                    "it has a site from an earlier release, which toybox serve will upgrade");
    return !dumping->program || dump_before_migrating(connection, dumping, next->name, err);
}

static bool catch_up(PGconn *connection, const PGresult *had, const Dumping *dumping, Error *err)
{
    for (int row = 0; row < pq.ntuples(had); row++) {
        if (!is_known(pq.getvalue(had, row, 0)))
            return fail(err, ERR_INVALID,
                        "it is from a newer release of Toybox (it has had the migration %s); "
                        "upgrade, or use another database",
                        pq.getvalue(had, row, 0));
    }
    if (!back_up(connection, had, dumping, err))
        return false;
    for (const NamedMigration *migration = postgres_migrations; migration->name; migration++) {
        if (!has_had(had, migration->name) && !apply(connection, migration, err))
            return false;
    }
    return true;
}

bool schema_migrate(PGconn *connection, const Dumping *dumping, Error *err)
{
    PGresult *had = NULL;
    if (begin(connection, err) && adopt(connection, err))
        had = session_ask(connection, "SELECT name FROM toybox_migrations", err);
    bool ok =
        had && catch_up(connection, had, dumping, err) && session_run(connection, "COMMIT", err);
    pq.clear(had);
    return ok || fail(err, err->code, "cannot use the PostgreSQL database: %s", err->message);
}
