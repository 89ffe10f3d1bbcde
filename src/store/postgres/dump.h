/* The backup that is made before a migration, by PostgreSQL's own pg_dump. */
#pragma once

#include "store/db.h"
#include "store/postgres/libpq.h"

/* Writes the database, as others have committed it, to a file named after the migration that is to
 * come. On false there is no new file, and nothing should be migrated. */
bool dump_before_migrating(PGconn *connection, const Dumping *dumping, const char *migration,
                           Error *err);
