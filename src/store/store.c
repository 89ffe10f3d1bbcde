#include "store/store.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/counters.h"
#include "base/logbook.h"
#include "store/gathering.h"
#include "store/nodes.h"

enum {
    BACKLOG_BYTES_MAX = 64 << 20,
    BYTES_KEPT = 1 << 20,
    RETRY_MILLISECONDS = 250,
};

typedef struct {
    Ticket ticket;
    ARRAY(LogRow) rows; /* their slices have only sizes: the bytes follow one another in `bytes` */
    Buffer bytes;
    Job *first_job;
    Job *last_job;
} Batch;

struct Store {
    StoreCommitted *committed;
    void *context;
    uv_prepare_t before_waiting;
    uv_async_t batch_finished;
    int open_handles;

    Batch filling;
    bool busy; /* the thread has `working` */
    Gathering gathering;

    uv_thread_t thread;
    uv_sem_t batch_ready;
    Batch working;
    bool stopping;
    Db *db;
    Log *log;
    bool log_is_known;
    int64_t node; /* 0 unless it is fenced */
    atomic_bool finished;
    atomic_bool failing;
};

static bool is_empty(const Batch *batch)
{
    return batch->rows.count == 0 && !batch->first_job;
}

static void write_batch(Db *db, void *context)
{
    Store *store = context;
    const Batch *batch = &store->working;
    if (!store->log_is_known)
        log_recover(store->log);
    store->log_is_known = false;

    const char *bytes = batch->bytes.data;
    for (size_t i = 0; i < batch->rows.count; i++) {
        LogRow *row = &batch->rows.items[i];
        row->events.data = bytes;
        row->body.data = bytes + row->events.size;
        bytes += row->events.size + row->body.size;
    }
    log_append(store->log, batch->rows.items, batch->rows.count);
    for (Job *job = batch->first_job; job; job = job->next) {
        db_begin_part(db);
        job->work(job, db, store->log);
        job->failed = !db_end_part(db);
    }
    if (store->node)
        nodes_fence(db, store->node);
}

/* A batch that may have been committed is not run again until it is known not to have been. */
static void commit_batch(Store *store)
{
    DbOutcome outcome = db_transact(store->db, write_batch, store);
    while (outcome != DB_COMMITTED) {
        counters.commit_failures++;
        if (!atomic_exchange(&store->failing, true))
            logbook_note(LEVEL_ERROR, "store_failing", NOTE_TEXT("cause", db_problem(store->db)));
        uv_sleep(RETRY_MILLISECONDS);
        outcome = outcome == DB_UNKNOWN ? db_outcome(store->db) : DB_INTERRUPTED;
        if (outcome == DB_INTERRUPTED)
            outcome = db_transact(store->db, write_batch, store);
    }
    store->log_is_known = true;
}

static void run_thread(void *argument)
{
    Store *store = argument;
    for (uv_sem_wait(&store->batch_ready); !store->stopping; uv_sem_wait(&store->batch_ready)) {
        uint64_t started = uv_hrtime();
        commit_batch(store);
        counters_note_commit((int64_t)(uv_hrtime() - started) / 1000);
        if (atomic_exchange(&store->failing, false))
            logbook_note(LEVEL_INFO, "store_recovered");
        atomic_store(&store->finished, true);
        uv_async_send(&store->batch_finished);
    }
}

/* Nothing that arrives meanwhile could be committed any sooner, and being woken for each message
 * would cost as much as handling it. So the loop sleeps, and then reads them all in one turn. */
static bool gather(Store *store)
{
    uint64_t left = gathering_time_left(&store->gathering, uv_hrtime());
    if (left == 0)
        return false;
    nanosleep(&(struct timespec){ .tv_nsec = (long)left }, NULL);
    /* That turn must end even if nothing has arrived. */
    if (!is_empty(&store->filling))
        uv_async_send(&store->batch_finished);
    return true;
}

static void hand_over(uv_prepare_t *handle)
{
    Store *store = handle->data;
    if (store->busy || gather(store) || is_empty(&store->filling))
        return;
    gathering_note_commit(&store->gathering, store->filling.rows.items, store->filling.rows.count,
                          uv_hrtime());
    Batch spare = store->working;
    store->working = store->filling;
    store->filling = spare;
    store->filling.ticket = store->working.ticket + 1;
    store->busy = true;
    uv_sem_post(&store->batch_ready);
}

static void finish_batch(uv_async_t *handle)
{
    Store *store = handle->data;
    if (!atomic_exchange(&store->finished, false))
        return;
    Batch *batch = &store->working;
    Job *job = batch->first_job;
    batch->first_job = NULL;
    batch->rows.count = 0;
    batch->bytes.size = 0;
    if (batch->bytes.capacity > BYTES_KEPT)
        buffer_free(&batch->bytes);
    store->busy = false;

    store->committed(store->context, batch->ticket);
    while (job) {
        Job *next = job->next;
        job->done(job);
        job = next;
    }
}

Store *store_start(uv_loop_t *loop, Db *db, StoreCommitted *committed, void *context)
{
    Store *store = memory_new(sizeof *store);
    store->committed = committed;
    store->context = context;
    store->db = db;
    store->log = log_new(db);
    store->filling.ticket = 1;

    uv_prepare_init(loop, &store->before_waiting);
    uv_async_init(loop, &store->batch_finished, finish_batch);
    store->before_waiting.data = store;
    store->batch_finished.data = store;
    store->open_handles = 2;
    uv_prepare_start(&store->before_waiting, hand_over);
    if (uv_sem_init(&store->batch_ready, 0) ||
        uv_thread_create(&store->thread, run_thread, store)) {
        logbook_note(LEVEL_ERROR, "thread_not_started");
        abort();
    }
    return store;
}

void store_fence(Store *store, int64_t node)
{
    store->node = node;
}

static void free_batch(Batch *batch)
{
    free(batch->rows.items);
    buffer_free(&batch->bytes);
}

static void handle_closed(uv_handle_t *handle)
{
    Store *store = handle->data;
    if (--store->open_handles == 0)
        free(store);
}

void store_stop(Store *store)
{
    store->stopping = true;
    uv_sem_post(&store->batch_ready);
    uv_thread_join(&store->thread);
    uv_sem_destroy(&store->batch_ready);
    log_free(store->log);
    db_close(store->db);
    free_batch(&store->filling);
    free_batch(&store->working);
    uv_close((uv_handle_t *)&store->before_waiting, handle_closed);
    uv_close((uv_handle_t *)&store->batch_finished, handle_closed);
}

Ticket store_submit(Store *store, Job *job)
{
    Batch *batch = &store->filling;
    job->next = NULL;
    *(batch->first_job ? &batch->last_job->next : &batch->first_job) = job;
    batch->last_job = job;
    return batch->ticket;
}

Ticket store_append(Store *store, const LogRow *row)
{
    Batch *batch = &store->filling;
    buffer_add_slice(&batch->bytes, row->events);
    buffer_add_slice(&batch->bytes, row->body);
    array_push(&batch->rows, *row);
    return batch->ticket;
}

/* A statement with its own copy of its values. */
typedef struct {
    Job job;
    const char *sql;
    size_t count;
    Value values[];
} Write;

static void run_write(Job *job, Db *db, Log *log)
{
    const Write *write = OWNER_OF(job, Write, job);
    db_run(db, write->sql, (Values){ write->values, write->count });
}

static void free_write(Job *job)
{
    Write *write = OWNER_OF(job, Write, job);
    for (size_t i = 0; i < write->count; i++)
        free((char *)write->values[i].bytes.data);
    free(write);
}

Ticket store_write(Store *store, const char *sql, Values values)
{
    Write *write = memory_new(sizeof *write + values.count * sizeof(Value));
    write->job = (Job){ .work = run_write, .done = free_write };
    write->sql = sql;
    write->count = values.count;
    for (size_t i = 0; i < values.count; i++) {
        Value value = values.items[i];
        if (value.bytes.data)
            value.bytes.data = memory_copy(value.bytes.data, value.bytes.size);
        write->values[i] = value;
    }
    return store_submit(store, &write->job);
}

bool store_is_idle(const Store *store)
{
    return !store->busy && is_empty(&store->filling);
}

bool store_is_keeping_up(const Store *store, Error *err)
{
    if (!atomic_load(&store->failing) && store->filling.bytes.size < BACKLOG_BYTES_MAX)
        return true;
    return fail(err, ERR_UNAVAILABLE, "The server cannot save just now. Try again in a moment.");
}
