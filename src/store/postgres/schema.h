/* PostgreSQL's migrations. */
#pragma once

#include "store/db.h"
#include "store/postgres/libpq.h"

/* Runs the scripts that the database has not had, in one transaction, while other servers that
 * are starting wait. One that is not ours, or that a newer release wrote, is left untouched, and so
 * is an earlier release's if `dumping` is NULL. On false, close the connection. */
bool schema_migrate(PGconn *connection, const Dumping *dumping, Error *err);
