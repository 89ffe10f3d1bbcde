/* The lasting store. A shelf is in memory while any table uses it, so all of a pack's tables see
 * one another's changes at once, and an action waits for the disk only the first time. Another
 * node's changes have it read again. */
#include <stdlib.h>

#include "base/writer.h"
#include "host/cluster/cluster.h"
#include "host/referee/referee.h"
#include "store/shelves.h"

enum { SCOPE_SIZE = 2 * TITLE_SIZE };

struct Shelf {
    int64_t users;
    bool loaded;
    int64_t changes; /* how many it has had here */
    int64_t doubts;  /* and how often it may have had one elsewhere */
    Buffer body;     /* a JSON object, or empty */

    /* These two lie together, as its key. */
    int64_t account;
    char scope[SCOPE_SIZE];
};

static Slice key_of(const Shelf *shelf)
{
    return (Slice){ (const char *)&shelf->account, sizeof shelf->account + strlen(shelf->scope) };
}

static Shelf *hold_shelf(Table *table, int64_t account)
{
    const TableRow *row = &table->row;
    Shelf wanted = { .account = account };
    snprintf(wanted.scope, SCOPE_SIZE, "%s%s%s", row->pack, row->branch[0] ? "@" : "", row->branch);
    Shelf *shelf = map_get(&table->host->shelves, key_of(&wanted));
    if (!shelf) {
        shelf = memory_new(sizeof *shelf);
        *shelf = wanted;
        map_put(&table->host->shelves, key_of(shelf), shelf);
    }
    Referee *referee = table->referee;
    for (size_t i = 0; i < referee->shelves.count; i++) {
        if (referee->shelves.items[i] == shelf)
            return shelf;
    }
    shelf->users++;
    array_push(&referee->shelves, shelf);
    return shelf;
}

void lasting_release(Referee *referee)
{
    for (size_t i = 0; i < referee->shelves.count; i++) {
        Shelf *shelf = referee->shelves.items[i];
        if (--shelf->users > 0)
            continue;
        map_remove(&referee->table->host->shelves, key_of(shelf));
        buffer_free(&shelf->body);
        free(shelf);
    }
    free(referee->shelves.items);
}

/* NULL for a bot, for which nothing is kept. */
static Shelf *shelf_for(Table *table, Viewer viewer)
{
    if (viewer == OBSERVER)
        return hold_shelf(table, 0);
    const Member *member = seating_last_in(table, viewer);
    bool is_person = member && !account_is_bot(&member->row.account);
    return is_person ? hold_shelf(table, member->row.account.id) : NULL;
}

typedef struct {
    Job job;
    Table *table;
    Shelf *shelf;
    int64_t changes_before;
    int64_t doubts_before;
    Buffer body;
} Reading;

static void read_shelf(Job *job, Db *db, Log *log)
{
    Reading *reading = OWNER_OF(job, Reading, job);
    shelves_read(db, reading->shelf->scope, reading->shelf->account, &reading->body);
}

/* Another table may have read it first, or changed it since. What another node has changed since
 * is left for the next action, or a shelf that is busy there would hold this one up for ever. */
static void shelf_read(Job *job)
{
    Reading reading = *OWNER_OF(job, Reading, job);
    free(OWNER_OF(job, Reading, job));
    bool is_current = !reading.job.failed && reading.shelf->changes == reading.changes_before;
    if (is_current && !reading.shelf->loaded) {
        buffer_free(&reading.shelf->body);
        reading.shelf->body = reading.body;
        reading.shelf->loaded = true;
    } else {
        buffer_free(&reading.body);
    }
    if (reading.shelf->loaded || !reading.job.failed)
        tasks_go_on(reading.table);
    else
        tasks_refuse_first(reading.table, ERR_FAULT, "The game's store cannot be read.");
    if (reading.shelf->doubts != reading.doubts_before)
        reading.shelf->loaded = false;
}

static void fetch(Table *table, Shelf *shelf)
{
    Reading *reading = memory_new(sizeof *reading);
    *reading = (Reading){ { read_shelf, shelf_read }, table, shelf, shelf->changes, shelf->doubts };
    store_submit(table->host->store, &reading->job);
}

bool lasting_give(Table *table, Task *task)
{
    Referee *referee = table->referee;
    Buffer *out = &referee->lasting;
    buffer_clear(out);
    writer_begin(out);
    Audience viewers = referee->seats | audience_of(task->request.seat) | audience_of(OBSERVER);
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++) {
        Shelf *shelf = viewers & audience_of(viewer) ? shelf_for(table, viewer) : NULL;
        referee->given[viewer] = shelf;
        if (shelf && !shelf->loaded) {
            fetch(table, shelf);
            return false;
        }
        if (shelf && shelf->body.size > 0) {
            char key[INT_TEXT_SIZE];
            int_to_text(key, viewer);
            writer_raw(out, key, buffer_slice(&shelf->body));
        }
    }
    writer_end(out);
    task->request.lasting = buffer_slice(out);
    return true;
}

static void change_shelf(Table *table, Shelf *shelf, json_t *changes)
{
    Host *host = table->host;
    shelves_apply(&shelf->body, changes);
    shelf->changes++;
    table->work.level += (double)shelf->body.size;
    shelves_change(host->store, shelf->scope, shelf->account, changes);
    cluster_announce(host, BULLETIN_SHELF, "{ss sI}", "scope", shelf->scope, "account",
                     (json_int_t)shelf->account);
}

void lasting_keep(Table *table, const Outcome *outcome)
{
    if (outcome->lasting.size == 0)
        return;
    json_t *changes = json_parse_stored(buffer_slice(&outcome->lasting));
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++) {
        char key[INT_TEXT_SIZE];
        int_to_text(key, viewer);
        if (table->referee->given[viewer] && json_object_get(changes, key))
            change_shelf(table, table->referee->given[viewer], json_object_get(changes, key));
    }
    json_decref(changes);
}

static void doubt(Shelf *shelf)
{
    shelf->loaded = false;
    shelf->doubts++;
}

void lasting_doubt(Host *host, const char *scope, int64_t account)
{
    Shelf wanted = { .account = account };
    snprintf(wanted.scope, SCOPE_SIZE, "%s", scope);
    Shelf *shelf = map_get(&host->shelves, key_of(&wanted));
    if (shelf)
        doubt(shelf);
}

void lasting_doubt_all(Host *host)
{
    size_t cursor = 0;
    for (Shelf *shelf; (shelf = map_next(&host->shelves, &cursor));)
        doubt(shelf);
}
