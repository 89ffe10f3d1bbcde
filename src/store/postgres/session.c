#include "store/postgres/session.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

/* Scanning a whole table, however small, would conflict with every other node's writes to it. */
#define SETTINGS                                                                                   \
    "SET client_encoding = 'UTF8'; SET client_min_messages = error;"                               \
    "SET default_transaction_isolation = 'read committed';"                                        \
    "SET enable_seqscan = off; SET jit = off; SET lock_timeout = '10s';"                           \
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;"  \
    "SET tcp_user_timeout = 10000; SET idle_in_transaction_session_timeout = %d;"                  \
    "SELECT set_config('synchronous_commit', 'on', false)"                                         \
    " WHERE current_setting('synchronous_commit') <> 'remote_apply';"

#define REPLACE_EARLIER_CONNECTION                                                                 \
    "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1"  \
    " AND (classid::bigint << 32 | objid::bigint) = %" PRId64 ";"                                  \
    "SELECT pg_advisory_lock(%" PRId64 ")"

void session_explain(PGconn *connection, const PGresult *result, char *to, size_t size)
{
    const char *message = result ? pq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY) : NULL;
    text_copy(to, size, message ? message : pq.errorMessage(connection));
    to[strcspn(to, "\n")] = '\0';
}

PGresult *session_ask(PGconn *connection, const char *script, Error *err)
{
    PGresult *result = pq.exec(connection, script);
    ExecStatusType status = pq.resultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_EMPTY_QUERY)
        return result;
    char cause[sizeof err->message];
    session_explain(connection, result, cause, sizeof cause);
    const char *state = pq.resultErrorField(result, PG_DIAG_SQLSTATE);
    bool is_locked = state && strcmp(state, "55P03") == 0;
    error_set(err, is_locked ? ERR_CONFLICT : ERR_UNAVAILABLE, "%s", cause);
    pq.clear(result);
    return NULL;
}

bool session_run(PGconn *connection, const char *script, Error *err)
{
    PGresult *result = session_ask(connection, script, err);
    pq.clear(result);
    return result != NULL;
}

/* libpq quotes what it cannot read, and takes a password with a bare @ or / for a host's name. */
static bool check_url(const char *url, Error *err)
{
    const char *after_user = strpbrk(strstr(url, "://") + strlen("://"), "@/");
    char *message = NULL;
    PQconninfoOption *options = pq.conninfoParse(url, &message);
    bool ok = options && !(after_user && strchr(after_user + 1, '@'));
    pq.conninfoFree(options);
    pq.freemem(message);
    return ok || fail(err, ERR_INVALID,
                      "cannot read the database's URL: write postgresql://USER:PASSWORD@HOST:PORT/"
                      "NAME, with %%40 for @, %%2F for / and %%25 for %% inside any part, and only "
                      "libpq's parameters after a ?");
}

static PGconn *dial(const char *url)
{
    /* The URL comes last, so that its own parameters win. */
    const char *const settings[][2] = {
        { "fallback_application_name", "toybox" },
        { "target_session_attrs", "read-write" },
        { "connect_timeout", "5" },
        { "keepalives_idle", "5" },
        { "keepalives_interval", "1" },
        { "keepalives_count", "5" },
        { "tcp_user_timeout", "10000" },
        { "dbname", url },
    };
    const char *names[COUNT_OF(settings) + 1] = { 0 };
    const char *values[COUNT_OF(settings) + 1] = { 0 };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        names[i] = settings[i][0];
        values[i] = settings[i][1];
    }
    return pq.connectdbParams(names, values, true);
}

static void ignore_notice(void *context, const char *message)
{
}

static bool set_up(PGconn *connection, int64_t writer, Error *err)
{
    if (pq.status(connection) != CONNECTION_OK) {
        char cause[sizeof err->message];
        session_explain(connection, NULL, cause, sizeof cause);
        return fail(err, ERR_UNAVAILABLE, "%s", cause);
    }
    pq.setNoticeProcessor(connection, ignore_notice, NULL);
    const char *encoding = pq.parameterStatus(connection, "server_encoding");
    if (encoding && strcmp(encoding, "UTF8") != 0 && strcmp(encoding, "SQL_ASCII") != 0)
        return fail(err, ERR_INVALID, "the database's encoding is %s, and must be UTF8", encoding);
    Buffer script = { 0 };
    buffer_printf(&script, SETTINGS REPLACE_EARLIER_CONNECTION, SESSION_SILENCE_MILLISECONDS,
                  writer, writer);
    bool ok = session_run(connection, buffer_text(&script), err);
    buffer_free(&script);
    return ok;
}

PGconn *session_open(const char *url, int64_t writer, Error *err)
{
    if (!libpq_load(err) || !check_url(url, err))
        return NULL;
    PGconn *connection = dial(url);
    if (set_up(connection, writer, err))
        return connection;
    error_set(err, err->code, "cannot use PostgreSQL: %s", err->message);
    pq.finish(connection);
    return NULL;
}

bool session_claim(PGconn *connection, bool alone, Error *err)
{
    /* The wait is for the connection of a server that has just died. */
    Buffer script = { 0 };
    buffer_printf(&script, "SET LOCAL lock_timeout = '2s'; SELECT pg_advisory_lock%s(%d, 0)",
                  alone ? "" : "_shared", LOCK_SERVING);
    bool ok = session_run(connection, buffer_text(&script), err);
    buffer_free(&script);
    if (!ok && err->code == ERR_CONFLICT)
        error_set(err, ERR_CONFLICT,
                  "the database is in use by another server; only servers that all have --bus can "
                  "share one");
    return ok;
}
