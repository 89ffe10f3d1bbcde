/* The database, worked by a thread of its own so that the event loop never waits.
 *
 * Whatever is handed over while one batch is being committed forms the next, so one sync serves
 * every table; see also gathering.h. A batch that the disk refuses is tried again until it is
 * taken: nothing is dropped and nothing is reported done early. */
#pragma once

#include <uv.h>

#include "store/db.h"
#include "store/log.h"

typedef struct Store Store;

/* Numbers the batches, from 1. */
typedef int64_t Ticket;

/* Embedded in the caller's own struct, which belongs to the store until `done`. */
typedef struct Job Job;
struct Job {
    /* Runs on the store's thread, after the log rows of its batch. It runs again if the batch is
     * retried, so it must replace its results rather than add to them. */
    void (*work)(Job *job, Db *db, Log *log);

    /* Runs on the loop once the batch is on disk. Jobs finish in the order submitted. */
    void (*done)(Job *job);

    bool failed; /* its statements were refused, and had no effect */
    Job *next;
};

/* Called on the loop when a batch is on disk, before its jobs' `done`. */
typedef void StoreCommitted(void *context, Ticket ticket);

/* Takes `db`. */
Store *store_start(uv_loop_t *loop, Db *db, StoreCommitted *committed, void *context);

/* From now on nothing is written unless that node is a member of the cluster. Call it before any
 * work is given. */
void store_fence(Store *store, int64_t node);

/* The store must be idle. It is freed as the loop runs on. */
void store_stop(Store *store);

/* Each returns the batch that will hold the work. The last two copy their arguments. */
Ticket store_submit(Store *store, Job *job);
Ticket store_append(Store *store, const LogRow *row);
Ticket store_write(Store *store, const char *sql, Values values);

bool store_is_idle(const Store *store);

/* False, with a reason for players, while the disk is failing or far behind. */
bool store_is_keeping_up(const Store *store, Error *err);
