/* Brings a table into memory: its latest snapshot, then the changes logged since. */
#include <sodium.h>
#include <stdlib.h>

#include "base/frames.h"
#include "host/referee/referee.h"
#include "host/revising.h"
#include "host/table.h"
#include "store/packs.h"
#include "store/states.h"

typedef struct {
    Job job;
    Table *table;
    char code[CODE_SIZE];
    int64_t before; /* snapshots from this seq on have been found damaged */
    bool wants_pack;

    bool found;
    TableRow row;
    MemberRows members;
    Remembered remembered;
    Snapshot snapshot;
    ARRAY(LogRow) entries; /* latest first; each owns its body and has no events */
    Pack *pack;

    Buffer bodies; /* of the entries, for the request */
    Request request;
} Loading;

static void forget_results(Loading *loading)
{
    for (size_t i = 0; i < loading->entries.count; i++)
        free((char *)loading->entries.items[i].body.data);
    loading->entries.count = 0;
    pack_free(loading->pack);
    loading->pack = NULL;
}

static bool keep_entry(void *loading, const LogRow *row)
{
    LogRow kept = *row;
    kept.events = slice_of("");
    kept.body.data = memory_copy(row->body.data, row->body.size);
    array_push(&((Loading *)loading)->entries, kept);
    return true;
}

static void read_table(Job *job, Db *db, Log *log)
{
    Loading *loading = OWNER_OF(job, Loading, job);
    forget_results(loading);
    TableRow *row = &loading->row;
    loading->found = tables_by_code(db, loading->code, row);
    if (!loading->found)
        return;
    tables_members(db, row->id, &loading->members);
    referee_remember(db, row->id, &loading->remembered);
    snapshots_read(db, row->id, loading->before, &loading->snapshot);
    log_read(log, row->id, loading->snapshot.seq + 1, INT64_MAX, true, keep_entry, loading);
    if (loading->wants_pack)
        loading->pack = packs_read(db, row->pack, row->version);
}

/* Readies the request that brings a new game to the table's present. */
static bool prepare_restoring(Loading *loading, Error *err)
{
    Table *table = loading->table;
    if (!senders_read(&table->senders, buffer_slice(&loading->snapshot.senders)))
        return fail(err, ERR_INVALID, "The snapshot is damaged.");
    table->logged_bytes = 0;
    table->snapshot_bytes = loading->snapshot.body.size;
    buffer_clear(&loading->bodies);
    for (size_t i = loading->entries.count; i-- > 0;) {
        const LogRow *row = &loading->entries.items[i];
        frames_add(&loading->bodies, row->body);
        table->logged_bytes += row->body.size;
        if (row->n > 0)
            senders_note(&table->senders, (Numbered){ row->account, row->client, row->n });
    }
    loading->request = (Request){ .kind = REQUEST_RESTORE,
                                  .data = buffer_slice(&loading->snapshot.body),
                                  .text = buffer_slice(&loading->bodies) };
    return true;
}

static void give_up(Table *table, const char *why)
{
    fprintf(stderr, "toybox: table %s cannot be opened: %s\n", table->row.code, why);
    Error err;
    error_set(&err, ERR_FAULT, "This table cannot be opened. %s", why);
    table_shut(table, TABLE_BROKEN, "fault", err.message);
}

/* The seats are set from the members, which also mends them if a crash fell between the two. */
static void open_door(Table *table, Task *task, const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_REFUSED)
        give_up(table, outcome->error.message);
    if (table->state != TABLE_LOADING)
        return;
    table->state = TABLE_OPEN;
    table->seated = outcome->seats;
    seating_sync(table);
    revising_check(table);
    tables_note_visit(table->host->store, table->row.id, host_time());
    door_reconsider(table);
}

static void start(Loading *loading)
{
    Table *table = loading->table;
    table->row = loading->row;
    for (size_t i = 0; i < loading->members.count; i++)
        members_add(table, &loading->members.items[i].account)->row = loading->members.items[i];
    referee_appoint(table, &loading->remembered);

    /* A table that has been set up is only asked something harmless, to learn its seats. */
    bool is_new = loading->snapshot.seq == 0 && loading->entries.count == 0;
    char seed[RNG_KEY_SIZE];
    randombytes_buf(seed, sizeof seed);
    Task *task = task_new(is_new ? REQUEST_SET_UP : REQUEST_LOCATE, OBSERVER, NULL,
                          (Slice){ seed, sizeof seed });
    task->request.data = task->request.text;
    task->done = open_door;
    tasks_add(table, task);
}

static const Ruleset *find_ruleset(Loading *loading, Error *err)
{
    Catalog *catalog = loading->table->host->catalog;
    const Ruleset *ruleset = catalog_by_version(catalog, loading->row.version);
    error_set(err, ERR_FAULT, "Its game's files are missing from the database.");
    if (!ruleset && loading->pack) {
        ruleset = catalog_add_older(catalog, loading->pack, err);
        loading->pack = NULL;
    }
    return ruleset;
}

static void finish(Loading *loading)
{
    loading->table->jobs--;
    forget_results(loading);
    free(loading->entries.items);
    free(loading->members.items);
    json_decref(loading->remembered.result);
    buffer_free(&loading->snapshot.senders);
    buffer_free(&loading->snapshot.body);
    buffer_free(&loading->bodies);
    free(loading);
}

static void read_again(Loading *loading)
{
    store_submit(loading->table->host->store, &loading->job);
}

static void fall_back(Loading *loading, const Error *err)
{
    if (loading->snapshot.seq == 0 || err->code == ERR_UNAVAILABLE) {
        give_up(loading->table, err->message);
        finish(loading);
        return;
    }
    fprintf(stderr, "toybox: table %s falls back on an earlier snapshot: %s\n", loading->code,
            err->message);
    loading->before = loading->snapshot.seq;
    read_again(loading);
}

static void restored(void *context, const Outcome *outcome)
{
    Loading *loading = context;
    if (outcome->verdict == VERDICT_REFUSED) {
        fall_back(loading, &outcome->error);
        return;
    }
    if (loading->table->state == TABLE_LOADING)
        start(loading);
    finish(loading);
}

static void use_what_was_read(Loading *loading)
{
    Table *table = loading->table;
    Error err;
    table->ruleset = find_ruleset(loading, &err);
    if (!table->ruleset && !loading->wants_pack) {
        loading->wants_pack = true;
        read_again(loading);
    } else if (!table->ruleset) {
        give_up(table, err.message);
        finish(loading);
    } else if (!prepare_restoring(loading, &err)) {
        fall_back(loading, &err);
    } else {
        if (table->runner)
            table->runner->free(table->runner);
        table->runner = rules_runner_new(table->host->workers, table->ruleset);
        table->runner->submit(table->runner, &loading->request, restored, loading);
    }
}

static void table_read(Job *job)
{
    Loading *loading = OWNER_OF(job, Loading, job);
    Table *table = loading->table;
    if (job->failed) {
        give_up(table, "The server could not use its database.");
    } else if (!loading->found) {
        table_shut(table, TABLE_GONE, "not_found", NO_SUCH_TABLE);
    } else if (table->state == TABLE_LOADING) {
        use_what_was_read(loading);
        return;
    }
    finish(loading);
}

void table_load(Table *table)
{
    Loading *loading = memory_new(sizeof *loading);
    loading->job = (Job){ .work = read_table, .done = table_read };
    loading->table = table;
    loading->before = INT64_MAX;
    memcpy(loading->code, table->row.code, sizeof loading->code);
    table->jobs++;
    store_submit(table->host->store, &loading->job);
}
