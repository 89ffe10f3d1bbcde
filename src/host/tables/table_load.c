/* Brings a table into memory: its latest snapshot, then the changes logged since. */
#include <sodium.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/logbook.h"
#include "host/cluster/cluster.h"
#include "host/referee/referee.h"
#include "host/tables/revising.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"
#include "store/nodes.h"
#include "store/states.h"

typedef struct {
    Job job;
    Table *table;
    char code[CODE_SIZE];
    int64_t before; /* snapshots from this seq on have been found damaged */

    bool found;
    bool is_elsewhere; /* another node owns it */
    TableRow row;
    MemberRows members;
    Remembered remembered;
    Snapshot snapshot;
    ARRAY(LogRow) entries; /* latest first; each owns its body and has no events */
    Moves moves;
    Buffer set_up;

    Buffer bodies; /* of the entries, for the request */
    Request request;
} Loading;

static void forget_results(Loading *loading)
{
    for (size_t i = 0; i < loading->entries.count; i++)
        free((char *)loading->entries.items[i].body.data);
    loading->entries.count = 0;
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
    int64_t node = cluster_node(loading->table->host);
    loading->is_elsewhere = loading->found && node && !nodes_claim_table(db, node, row->id);
    if (!loading->found || loading->is_elsewhere)
        return;
    tables_members(db, row->id, &loading->members);
    referee_remember(db, row->id, &loading->remembered);
    snapshots_read(db, row->id, loading->before, &loading->snapshot);
    log_read(log, row->id, loading->snapshot.seq + 1, INT64_MAX, true, keep_entry, loading);
    tables_moves(db, row->id, &loading->moves);
    tables_read_set_up(db, row->id, &loading->set_up);
}

/* Readies the request that brings a new game to the table's present. */
static bool prepare_restoring(Loading *loading, Error *err)
{
    Table *table = loading->table;
    if (!snapshot_is_intact(&loading->snapshot) ||
        !senders_read(&table->senders, buffer_slice(&loading->snapshot.senders)))
        return fail(err, ERR_INVALID, "The snapshot is damaged.");
    table->logged_bytes = 0;
    table->snapshot_bytes = loading->snapshot.body.size;
    buffer_clear(&loading->bodies);
    /* What came before a move was under other rules, and the move's entry makes it needless. */
    int64_t moved = loading->moves.count ? loading->moves.items[loading->moves.count - 1].seq : 0;
    if (loading->snapshot.seq < moved) {
        buffer_clear(&loading->snapshot.body);
        game_write_blank(table->ruleset, moved - 1, &loading->snapshot.body);
    }
    for (size_t i = loading->entries.count; i-- > 0;) {
        const LogRow *row = &loading->entries.items[i];
        if (row->seq >= moved)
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
    logbook_note(LEVEL_ERROR, "table_broken", NOTE_TEXT("table", table->row.code),
                 NOTE_TEXT("cause", why));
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
    moving_mention_newer(table);
    seating_sync(table);
    moderation_part_with_deleted(table);
    revising_check(table);
    tables_note_visit(table->host->store, table->row.id, host_time());
    door_reconsider(table);
}

static void start(Loading *loading)
{
    Table *table = loading->table;
    table->moves = loading->moves;
    loading->moves = (Moves){ 0 };
    for (size_t i = 0; i < loading->members.count; i++)
        members_add(table, &loading->members.items[i].account)->row = loading->members.items[i];
    referee_appoint(table, &loading->remembered);

    /* A table that has been set up is only asked something harmless, to learn its seats. */
    bool is_new = loading->snapshot.seq == 0 && loading->entries.count == 0;
    char seed[RNG_KEY_SIZE];
    size_t seed_size = sizeof seed;
    if (drafts_number_in(table->row.pack))
        seed_size = int_to_text(seed, workshop_seed(table->host, table->row.code));
    else
        randombytes_buf(seed, sizeof seed);
    bool has_body = is_new && loading->set_up.size > 0;
    json_t *body = has_body ? json_parse_stored(buffer_slice(&loading->set_up)) : NULL;
    Task *task = task_new(is_new ? REQUEST_SET_UP : REQUEST_LOCATE, OBSERVER, body,
                          (Slice){ seed, seed_size });
    json_decref(body);
    task->request.data = task->request.text;
    task->done = open_door;
    tasks_add(table, task);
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
    buffer_free(&loading->set_up);
    free(loading->moves.items);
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
    logbook_note(LEVEL_WARNING, "snapshot_passed_over", NOTE_TEXT("table", loading->code),
                 NOTE_TEXT("cause", err->message));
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
    if (!prepare_restoring(loading, &err)) {
        fall_back(loading, &err);
    } else {
        if (table->runner)
            table->runner->free(table->runner);
        table->runner = rules_runner_new(table->host->workers, table->ruleset);
        table->runner->submit(table->runner, &loading->request, restored, loading);
    }
}

static void ruleset_found(void *context, const Ruleset *ruleset, const Error *err)
{
    Loading *loading = context;
    loading->table->ruleset = ruleset;
    if (ruleset) {
        use_what_was_read(loading);
        return;
    }
    give_up(loading->table, err->message);
    finish(loading);
}

static void find_ruleset(Loading *loading)
{
    Version version = { loading->row.pack, loading->row.version };
    if (loading->table->ruleset)
        use_what_was_read(loading);
    else
        versions_open(loading->table->host, version, ruleset_found, loading);
}

static void table_read(Job *job)
{
    Loading *loading = OWNER_OF(job, Loading, job);
    Table *table = loading->table;
    if (table->host->cluster && !job->failed && loading->found && !loading->is_elsewhere)
        table->claimed = loading->row.id;
    if (job->failed) {
        give_up(table, NO_DATABASE);
    } else if (!loading->found) {
        table_shut(table, TABLE_GONE, "not_found", NO_SUCH_TABLE);
    } else if (loading->is_elsewhere) {
        table_let_go(table);
    } else if (table->state == TABLE_LOADING) {
        table->row = loading->row; /* now, so that it gets every later change of its settings */
        find_ruleset(loading);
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
