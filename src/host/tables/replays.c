/* A client's replay: a copy of the game that is stepped through the log, a page at a time, while
 * the table plays on. */
#include <stdlib.h>

#include "base/writer.h"
#include "game/update.h"
#include "host/tables/table.h"

#define REPLAY_FIRST "Replay the game to that point first."

enum {
    REPLAYS_MAX = 16, /* at one table, since each is as large as the table */
    SPAN_MAX = 256,   /* entries in a page */
    PAGE_BYTES_MAX = 512 * 1024,
    WORK_SHARES = 4, /* of the table's change-bytes-per-second */
};

struct Replay {
    Job job;
    Table *table;
    Client *client;         /* NULL once it has lost interest */
    Runner *runner;         /* NULL until it starts */
    const Ruleset *ruleset; /* the runner's */
    size_t era; /* how many of the table's moves came before what the runner can reach */
    bool busy;
    int64_t seq;
    Viewer viewer; /* of what the client has; negative if it needs a whole view */

    /* The request in hand. */
    Reply reply;
    int64_t target;
    Viewer wanted_viewer;
    int64_t span;
    Request request;
    bool failed; /* so the next seek starts afresh */

    /* The page being read. */
    int64_t table_id;
    int64_t horizon;
    int64_t first;
    int64_t last;
    Buffer bodies;      /* latest first */
    ARRAY(size_t) ends; /* of each in `bodies` */
    Buffer entries;     /* the same as a JSON list, in the order in which they apply */
    LogRow about;       /* the target's, without its slices */
    Buffer events;      /* likewise */
};

static void stop_runner(Replay *replay)
{
    if (replay->runner)
        replay->runner->free(replay->runner);
    replay->runner = NULL;
    catalog_release(replay->table->host->catalog, replay->ruleset);
    replay->ruleset = NULL;
    replay->failed = false;
    replay->viewer = -1;
}

/* A runner cannot be freed from inside its own answer, so this waits for the store's next batch. */
static void free_replay(Job *job)
{
    Replay *replay = OWNER_OF(job, Replay, job);
    stop_runner(replay);
    replay->table->jobs--;
    buffer_free(&replay->bodies);
    buffer_free(&replay->entries);
    buffer_free(&replay->events);
    free(replay->ends.items);
    free(replay);
}

static void do_nothing(Job *job, Db *db, Log *log)
{
}

static void rest(Replay *replay)
{
    replay->busy = false;
    if (replay->client)
        return;
    replay->job = (Job){ .work = do_nothing, .done = free_replay };
    store_submit(replay->table->host->store, &replay->job);
}

void replays_end(Client *client)
{
    Replay *replay = client->replay;
    if (!replay)
        return;
    client->replay = NULL;
    client->table->replays--;
    replay->client = NULL;
    if (!replay->busy)
        rest(replay);
}

static void give_up(Replay *replay, const Error *err)
{
    replay->viewer = -1;
    replay->failed = true;
    reply_error(replay->table->host, replay->reply, err);
    rest(replay);
}

static void send_chunks(Replay *replay, const Outcome *outcome, bool whole)
{
    Viewer viewer = replay->wanted_viewer;
    json_t *events = update_stored_events(buffer_slice(&replay->events), viewer);
    Buffer head = { 0 };
    buffer_add_text(&head, "{\"type\":\"replay\"");
    writer_int(&head, "seq", replay->target);
    writer_int(&head, "by", replay->about.account);
    writer_int(&head, "time", replay->about.time);
    writer_key(&head, "events");
    json_write(&head, events);
    if (!whole)
        update_write_keys(&outcome->drops, viewer, "drop", &head);
    viewing_send_chunks(replay->client, buffer_slice(&head), &outcome->sets, viewer, whole);
    buffer_free(&head);
    json_decref(events);
}

static void answer(Replay *replay, const Outcome *outcome, bool whole)
{
    replay->table->replay_work.level += (double)outcome->sets.text.size;
    if (replay->client)
        send_chunks(replay, outcome, whole);
    replay->viewer = replay->wanted_viewer;
    reply_done(replay->table->host, replay->reply);
    rest(replay);
}

static void ask(Replay *replay, Request request, RunnerDone *done)
{
    replay->request = request;
    replay->runner->submit(replay->runner, &replay->request, done, replay);
}

static void viewed(void *replay, const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_REFUSED)
        give_up(replay, &outcome->error);
    else
        answer(replay, outcome, true);
}

static void read_next_page(Replay *replay);

static void stepped(void *context, const Outcome *outcome)
{
    Replay *replay = context;
    replay->seq = outcome->seq;
    if (outcome->verdict == VERDICT_REFUSED) {
        give_up(replay, &outcome->error);
    } else if (replay->seq != replay->target || outcome->restarted) {
        replay->viewer = -1;
        read_next_page(replay);
    } else if (replay->viewer == replay->wanted_viewer && outcome->drops.list.count <= SPAN_MAX) {
        answer(replay, outcome, false);
    } else {
        ask(replay, (Request){ .kind = REQUEST_VIEW, .seat = replay->wanted_viewer }, viewed);
    }
}

static bool keep_body(void *context, const LogRow *row)
{
    Replay *replay = context;
    buffer_add_slice(&replay->bodies, row->body);
    array_push(&replay->ends, replay->bodies.size);
    return replay->bodies.size < PAGE_BYTES_MAX;
}

static bool keep_events(void *context, const LogRow *row)
{
    Replay *replay = context;
    replay->about = (LogRow){ .account = row->account, .time = row->time };
    buffer_add_slice(&replay->events, row->events);
    return false;
}

static void read_page(Job *job, Db *db, Log *log)
{
    Replay *replay = OWNER_OF(job, Replay, job);
    buffer_clear(&replay->bodies);
    buffer_clear(&replay->events);
    replay->ends.count = 0;
    replay->about = (LogRow){ 0 };
    if (replay->first <= replay->last)
        log_read(log, replay->table_id, replay->first, replay->last, true, keep_body, replay);
    if (replay->target > replay->horizon)
        log_read(log, replay->table_id, replay->target, replay->target, false, keep_events, replay);
}

static Slice list_entries(Replay *replay, bool forwards)
{
    size_t count = replay->ends.count;
    buffer_clear(&replay->entries);
    buffer_add_char(&replay->entries, '[');
    for (size_t i = 0; i < count; i++) {
        size_t at = forwards ? count - 1 - i : i;
        size_t start = at > 0 ? replay->ends.items[at - 1] : 0;
        writer_raw(&replay->entries, NULL,
                   buffer_part(&replay->bodies, start, replay->ends.items[at] - start));
    }
    writer_end_list(&replay->entries);
    return buffer_slice(&replay->entries);
}

/* The log is read backwards, so a page forwards that proves too large is tried again shorter. */
static void page_read(Job *job)
{
    Replay *replay = OWNER_OF(job, Replay, job);
    bool forwards = replay->target > replay->seq;
    int64_t wanted = replay->last - replay->first + 1;
    int64_t read = (int64_t)replay->ends.count;
    replay->table->replay_work.level += (double)replay->bodies.size;
    if (job->failed || (read < wanted && replay->bodies.size < PAGE_BYTES_MAX)) {
        Error err;
        error_set(&err, ERR_FAULT, "That part of the log cannot be read.");
        give_up(replay, &err);
    } else if (forwards && read < wanted) {
        replay->span = (read + 1) / 2;
        read_next_page(replay);
    } else {
        replay->span = replay->span < SPAN_MAX / 2 ? 2 * replay->span : SPAN_MAX;
        ask(replay, (Request){ .kind = REQUEST_STEP, .data = list_entries(replay, forwards) },
            stepped);
    }
}

static void read_next_page(Replay *replay)
{
    if (!replay->client) {
        rest(replay);
        return;
    }
    int64_t distance = llabs(replay->target - replay->seq);
    int64_t count = distance < replay->span ? distance : replay->span;
    replay->first = replay->target > replay->seq ? replay->seq + 1 : replay->seq - count + 1;
    replay->last = replay->first + count - 1;
    replay->job = (Job){ .work = read_page, .done = page_read };
    store_submit(replay->table->host->store, &replay->job);
}

static void restored(void *context, const Outcome *outcome)
{
    Replay *replay = context;
    replay->seq = outcome->seq;
    if (outcome->verdict == VERDICT_REFUSED)
        give_up(replay, &outcome->error);
    else
        read_next_page(replay);
}

/* From the snapshot in `entries`. */
static void start_runner(Replay *replay, const Ruleset *ruleset)
{
    Table *table = replay->table;
    table->replay_work.level += (double)replay->entries.size;
    replay->ruleset = ruleset;
    replay->runner = rules_runner_new(table->host->workers, ruleset);
    ask(replay, (Request){ .kind = REQUEST_RESTORE, .data = buffer_slice(&replay->entries) },
        restored);
}

/* The seq that the era's first entry follows. */
static int64_t start_of_era(const Table *table, size_t era)
{
    return era > 0 ? table->moves.items[era - 1].seq - 1 : 0;
}

static void start_at_beginning(void *context, const Ruleset *ruleset, const Error *err)
{
    Replay *replay = context;
    if (!ruleset) {
        give_up(replay, err);
        return;
    }
    buffer_clear(&replay->entries);
    game_write_blank(ruleset, start_of_era(replay->table, replay->era), &replay->entries);
    start_runner(replay, ruleset);
}

static void set_out(Replay *replay);

static void copied(Table *table, Task *task, const Outcome *outcome)
{
    Replay *replay = task->context;
    if (outcome->verdict == VERDICT_REFUSED) {
        give_up(replay, &outcome->error);
    } else if (replay->era != table->moves.count) {
        set_out(replay);
    } else {
        buffer_clear(&replay->entries);
        buffer_add_slice(&replay->entries, buffer_slice(&outcome->text));
        start_runner(replay, catalog_hold(table->host->catalog, table->ruleset));
    }
}

/* Each moment is shown under the version that the table then had. It goes from wherever is nearest
 * under that version: the beginning, the present, or where it is. */
static void set_out(Replay *replay)
{
    Table *table = replay->table;
    size_t era = 0;
    while (era < table->moves.count && table->moves.items[era].seq <= replay->target)
        era++;
    bool is_past = era < table->moves.count;
    int64_t from_start = replay->target - start_of_era(table, era);
    int64_t from_present = is_past ? INT64_MAX : table->seq - replay->target;
    int64_t from_end = from_start < from_present ? from_start : from_present;
    if (replay->runner && !replay->failed && replay->era == era &&
        llabs(replay->target - replay->seq) <= from_end + SPAN_MAX) {
        read_next_page(replay);
        return;
    }
    stop_runner(replay);
    replay->era = era;
    if (from_start < from_present) {
        const char *version = is_past ? table->moves.items[era].earlier : table->row.version;
        versions_open(table->host, (Version){ table->row.pack, version }, start_at_beginning,
                      replay);
        return;
    }
    Task *task = task_new(REQUEST_SNAPSHOT, OBSERVER, NULL, slice_of(""));
    task->context = replay;
    task->done = copied;
    tasks_add(table, task);
}

static bool may_replay(const Client *client, Error *err)
{
    Table *table = client->table;
    Rate rate = rate_per_second(WORK_SHARES * table->host->limits->change_bytes_per_second);
    if (!client->replay && table->replays == REPLAYS_MAX)
        return fail(err, ERR_LIMIT, "%d people are replaying this table already.", REPLAYS_MAX);
    if ((client->replay && client->replay->busy) ||
        bucket_is_full(&table->replay_work, rate, host_clock(table->host)))
        return fail(err, ERR_TOO_FAST, "The replay has not caught up yet. Wait a moment.");
    return tasks_have_room(table, err);
}

static Replay *replay_new(Client *client)
{
    Replay *replay = memory_new(sizeof *replay);
    replay->table = client->table;
    replay->table_id = client->table->row.id;
    replay->horizon = client->member->row.horizon;
    replay->client = client;
    replay->viewer = -1;
    client->table->replays++;
    client->table->jobs++;
    return replay;
}

bool replays_seek(Message *message, Error *err)
{
    Client *client = message->client;
    int64_t target = -1;
    if (!json_may_int(message->body, "seq", client->member->row.horizon, client->table->seq,
                      &target, err))
        return false;
    if (target < 0) {
        replays_end(client);
        return true;
    }
    if (!may_replay(client, err))
        return false;
    if (!client->replay)
        client->replay = replay_new(client);
    Replay *replay = client->replay;
    replay->busy = true;
    replay->reply = message_defer(message);
    replay->target = target;
    replay->span = SPAN_MAX;
    replay->wanted_viewer = target > client->member->row.since ? seating_viewer(client) : OBSERVER;
    set_out(replay);
    return true;
}

static void saved(void *context, const Outcome *outcome)
{
    Replay *replay = context;
    Table *table = replay->table;
    bool is_lost = outcome->verdict == VERDICT_REFUSED || outcome->restarted;
    replay->failed = is_lost;
    rest(replay);
    if (is_lost)
        tasks_refuse_first(table, ERR_CONFLICT, REPLAY_FIRST);
    else
        tasks_go_on_with(table, buffer_slice(&outcome->text));
}

void replays_prepare_continuing(Table *table, Task *task)
{
    const Client *client = client_find(table->host, task->reply.client);
    Replay *replay = client ? client->replay : NULL;
    if (!replay || replay->busy || !replay->runner || replay->failed ||
        replay->seq != json_int_at(task->request.body, "seq")) {
        tasks_refuse_first(table, ERR_CONFLICT, REPLAY_FIRST);
        return;
    }
    replay->busy = true;
    ask(replay, (Request){ .kind = REQUEST_SAVE }, saved);
}
