#include "host/tables/tasks.h"

#include <stdlib.h>

#include "host/referee/referee.h"
#include "host/tables/table.h"
#include "store/states.h"

enum {
    TASKS_MAX = 4096,
    RECORD_WORK = 50, /* handling one costs about as much as logging this many bytes */
    CHECKED_BYTES_PER_LOGGED = 4,
};

Task *task_new(RequestKind kind, Viewer seat, json_t *body, Slice text)
{
    Task *task = memory_resize(NULL, sizeof *task + text.size);
    *task = (Task){
        .request = { .kind = kind, .seat = seat, .body = body, .text = { task->text, text.size } },
        .reply = { .ref = -1, .n = -1 },
        .body = json_incref(body),
    };
    if (text.size > 0)
        memcpy(task->text, text.data, text.size);
    return task;
}

static void run(Table *table);

static void finish_first(Table *table)
{
    Tasks *tasks = &table->tasks;
    Task *task = STAILQ_FIRST(&tasks->queue);
    STAILQ_REMOVE_HEAD(&tasks->queue, in_queue);
    tasks->count--;
    tasks->waiting = false;
    json_decref(task->body);
    buffer_free(&task->fetched[0]);
    buffer_free(&task->fetched[1]);
    free(task->refusal);
    free(task);
    run(table);
}

void tasks_refuse_first(Table *table, ErrorCode code, const char *message)
{
    Task *task = STAILQ_FIRST(&table->tasks.queue);
    Outcome refusal = { .verdict = VERDICT_REFUSED, .seq = table->seq };
    error_set(&refusal.error, code, "%s", message);
    reply_error(table->host, task->reply, &refusal.error);
    if (task->done)
        task->done(table, task, &refusal);
    finish_first(table);
}

/* Reads what the first task needs: an entry of the log, or else its save. */
typedef struct {
    Job job;
    Table *table;
    Task *task;
    int64_t table_id;
    int64_t seq;
    bool found;
    bool forbidden;
} Fetch;

static bool keep_entry(void *context, const LogRow *row)
{
    Fetch *fetch = context;
    buffer_add_slice(&fetch->task->fetched[0], row->events);
    buffer_add_slice(&fetch->task->fetched[1], row->body);
    fetch->found = true;
    return true;
}

static void read_from_store(Job *job, Db *db, Log *log)
{
    Fetch *fetch = OWNER_OF(job, Fetch, job);
    Buffer *fetched = fetch->task->fetched;
    buffer_clear(&fetched[0]);
    buffer_clear(&fetched[1]);
    fetch->found = false;
    if (fetch->seq)
        log_read(log, fetch->table_id, fetch->seq, fetch->seq, true, keep_entry, fetch);
    else if (fetch->task->request.by_host ||
             saves_is_automatic(db, fetch->table_id, fetch->task->save))
        fetch->found = saves_read(db, fetch->table_id, fetch->task->save, &fetched[0], &fetched[1]);
    else
        fetch->forbidden = true;
}

static void submit_first(Table *table);

static void go_on_with(Job *job)
{
    Fetch fetch = *OWNER_OF(job, Fetch, job);
    free(OWNER_OF(job, Fetch, job));
    Request *request = &fetch.task->request;
    Slice label = buffer_slice(&fetch.task->fetched[0]);
    Slice body = buffer_slice(&fetch.task->fetched[1]);
    fetch.table->work.level += (double)body.size;
    if (fetch.seq) {
        request->recalled = (Entry){ body, label };
    } else {
        request->text = label;
        request->data = body;
    }
    if (fetch.found && body.size > 0)
        submit_first(fetch.table);
    else if (fetch.forbidden)
        tasks_refuse_first(fetch.table, ERR_FORBIDDEN,
                           "Only the host can load a save that is not automatic.");
    else if (fetch.seq)
        tasks_refuse_first(fetch.table, ERR_FAULT, "That part of the log cannot be read.");
    else
        tasks_refuse_first(fetch.table, ERR_NOT_FOUND, "There is no such save.");
}

static void fetch_for_first(Table *table, int64_t seq)
{
    Fetch *fetch = memory_new(sizeof *fetch);
    *fetch = (Fetch){ .job = { .work = read_from_store, .done = go_on_with },
                      .table = table,
                      .task = STAILQ_FIRST(&table->tasks.queue),
                      .table_id = table->row.id,
                      .seq = seq };
    store_submit(table->host->store, &fetch->job);
}

/* All that comes from a worker has been parsed on the loop, and a script chooses how much. */
static size_t work_of(const Table *table, const Task *task, const Outcome *outcome)
{
    size_t checked = outcome->console.size;
    if (!table->ruleset->rules && outcome->verdict == VERDICT_ACCEPTED)
        checked += outcome->sets.text.size;
    if (task->request.kind == REQUEST_INSPECT || task->request.kind == REQUEST_THINK)
        checked += outcome->text.size;
    return outcome->records * RECORD_WORK + checked / CHECKED_BYTES_PER_LOGGED;
}

static void on_outcome(void *context, const Outcome *outcome)
{
    Table *table = context;
    Task *task = STAILQ_FIRST(&table->tasks.queue);
    if (outcome->verdict == VERDICT_WANTS_ENTRY) {
        fetch_for_first(table, outcome->wanted);
        return;
    }
    table->seq = outcome->seq;
    table->guarded = outcome->guarded;
    table->work.level += (double)work_of(table, task, outcome);
    if (outcome->verdict == VERDICT_ACCEPTED)
        actions_commit(table, task, outcome);
    if (outcome->verdict == VERDICT_REFUSED)
        reply_error(table->host, task->reply, &outcome->error);
    /* A game whose worker was stopped has not seen the change of seats, so the next one retries. */
    bool of_seats = task->request.kind == REQUEST_JOIN || task->request.kind == REQUEST_LEAVE;
    if (outcome->verdict == VERDICT_REFUSED && of_seats && outcome->error.code != ERR_CONFLICT)
        table->seated ^= audience_of(task->request.seat);
    if (table->referee)
        referee_after(table, task, outcome);
    console_note(table, task, outcome);
    if (task->done)
        task->done(table, task, outcome);
    finish_first(table);
}

static void submit_first(Table *table)
{
    Task *task = STAILQ_FIRST(&table->tasks.queue);
    task->request.time = host_time();
    if (console_is_open(table))
        task->request.unrated = "the debug console was open";
    if ((!table->referee || referee_before(table, task)) &&
        !moving_take_over(table, &task->request, on_outcome))
        table->runner->submit(table->runner, &task->request, on_outcome, table);
}

void tasks_go_on(Table *table)
{
    submit_first(table);
}

void tasks_go_on_with(Table *table, Slice data)
{
    Task *task = STAILQ_FIRST(&table->tasks.queue);
    buffer_add_slice(&task->fetched[1], data);
    task->request.data = buffer_slice(&task->fetched[1]);
    submit_first(table);
}

void tasks_go_on_with_defaults(Table *table, json_t *defaults)
{
    json_object_update_missing(STAILQ_FIRST(&table->tasks.queue)->body, defaults);
    submit_first(table);
}

static void start_first(Table *table)
{
    Task *task = STAILQ_FIRST(&table->tasks.queue);
    if (task->check && !task->check(table, task))
        finish_first(table);
    else if (task->refusal)
        tasks_refuse_first(table, task->refusal->code, task->refusal->message);
    else if (task->prepare)
        task->prepare(table, task);
    else if (task->save)
        fetch_for_first(table, 0);
    else
        submit_first(table);
}

/* A loop rather than recursion, since most tasks finish before they have finished starting. */
static void run(Table *table)
{
    Tasks *tasks = &table->tasks;
    if (tasks->running)
        return;
    tasks->running = true;
    while (!tasks->waiting && tasks->count > 0) {
        tasks->waiting = true;
        start_first(table);
    }
    tasks->running = false;
}

void tasks_add(Table *table, Task *task)
{
    STAILQ_INSERT_TAIL(&table->tasks.queue, task, in_queue);
    table->tasks.count++;
    run(table);
}

void tasks_add_next(Table *table, Task *task)
{
    STAILQ_INSERT_AFTER(&table->tasks.queue, STAILQ_FIRST(&table->tasks.queue), task, in_queue);
    table->tasks.count++;
}

bool tasks_have_room(const Table *table, Error *err)
{
    return table->tasks.count < TASKS_MAX ||
           fail(err, ERR_UNAVAILABLE, "This table is busy. Try again in a moment.");
}
