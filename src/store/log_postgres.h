/* log.h on PostgreSQL, where rows are found by table and seq. Nothing is remembered between calls,
 * since other nodes write too. A second row with one key fails the whole transaction. */
#pragma once

#include "store/log.h"

void log_postgres_append(Db *db, const LogRow *rows, size_t count);
void log_postgres_read(Db *db, int64_t table, int64_t first, int64_t last, bool with_bodies,
                       LogVisitor *visit, void *context);
bool log_postgres_remove_some(Db *db, int64_t table);
