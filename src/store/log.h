/* Every table's log, in one append-only sequence of rows. */
#pragma once

#include "store/db.h"

typedef struct {
    int64_t table;
    int64_t seq;
    int64_t time;
    int64_t account; /* who acted; 0 for the server */
    int64_t client;  /* with `n`, the action's number; 0 when it had none */
    int64_t n;
    Slice events;
    Slice body;
} LogRow;

/* Remembers each table's latest row. Used only with its Db, on the store's thread. */
typedef struct Log Log;

Log *log_new(Db *db);
void log_free(Log *log);

/* Call at the start of the first transaction, and of the next after one has failed. */
void log_recover(Log *log);

void log_append(Log *log, const LogRow *rows, size_t count);

/* Returns whether to go on. The row's slices last only for the call. */
typedef bool LogVisitor(void *context, const LogRow *row);

/* Visits a table's rows from seq `last` (or its latest) back to `first`. */
void log_read(Log *log, int64_t table, int64_t first, int64_t last, bool with_bodies,
              LogVisitor *visit, void *context);

/* Removes a slice of a closed table's rows. False once there are no more. */
bool log_remove_some(Log *log, int64_t table);
