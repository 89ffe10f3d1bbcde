/* Connecting to PostgreSQL. No message from here holds a password. */
#pragma once

#include <stdint.h>

#include "store/postgres/libpq.h"

/* How long a transaction may keep silent before PostgreSQL ends it and frees its locks. */
enum { SESSION_SILENCE_MILLISECONDS = 4000 };

/* The first halves of the keys of advisory locks. */
enum {
    LOCK_MIGRATING = 0x546f7962, /* "Toyb" */
    LOCK_SERVING,
};

/* Returns a connection, or NULL with `err` filled. `writer` is a random number above 0 that the
 * caller keeps from one connection to the next: once this returns, its earlier connections have
 * ended, and so can commit nothing more. */
PGconn *session_open(const char *url, int64_t writer, Error *err);

/* Holds LOCK_SERVING until the connection ends. */
bool session_claim(PGconn *connection, bool alone, Error *err);

/* Runs statements that take no values, outside a pipeline. `session_ask` returns the last one's
 * rows as text for the caller to clear, or NULL. */
PGresult *session_ask(PGconn *connection, const char *script, Error *err);
bool session_run(PGconn *connection, const char *script, Error *err);

/* Copies one line on why `result`, which may be NULL, or else the connection failed. */
void session_explain(PGconn *connection, const PGresult *result, char *to, size_t size);
