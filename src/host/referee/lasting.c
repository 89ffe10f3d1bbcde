/* The lasting store. A shelf is in memory while any table uses it, so all of a pack's tables see
 * one another's changes at once, and an action waits for the disk only the first time. */
#include <stdlib.h>

#include "base/writer.h"
#include "host/referee/referee.h"
#include "store/shelves.h"

enum { SCOPE_SIZE = 2 * TITLE_SIZE };

struct Shelf {
    int64_t users;
    bool loaded;
    Buffer body; /* a JSON object, or empty */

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
    Buffer body;
} Reading;

static void read_shelf(Job *job, Db *db, Log *log)
{
    Reading *reading = OWNER_OF(job, Reading, job);
    shelves_read(db, reading->shelf->scope, reading->shelf->account, &reading->body);
}

/* Another table may have read it first, and changed it since. */
static void shelf_read(Job *job)
{
    Reading reading = *OWNER_OF(job, Reading, job);
    free(OWNER_OF(job, Reading, job));
    if (!reading.job.failed && !reading.shelf->loaded) {
        reading.shelf->body = reading.body;
        reading.shelf->loaded = true;
    } else {
        buffer_free(&reading.body);
    }
    if (reading.shelf->loaded)
        tasks_go_on(reading.table);
    else
        tasks_refuse_first(reading.table, ERR_FAULT, "The game's store cannot be read.");
}

static void fetch(Table *table, Shelf *shelf)
{
    Reading *reading = memory_new(sizeof *reading);
    *reading = (Reading){ { read_shelf, shelf_read }, table, shelf };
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

/* Key by key, since another table may have changed others meanwhile. */
static void change_shelf(Table *table, Shelf *shelf, json_t *changes)
{
    json_t *kept = shelf->body.size ? json_parse_stored(buffer_slice(&shelf->body)) : NULL;
    if (!kept)
        kept = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(changes, key, value) {
        if (json_is_null(value))
            json_object_del(kept, key);
        else
            json_object_set(kept, key, value);
    }
    buffer_clear(&shelf->body);
    json_write(&shelf->body, kept);
    json_decref(kept);
    table->work.level += (double)shelf->body.size;
    shelves_save(table->host->store, shelf->scope, shelf->account, buffer_slice(&shelf->body));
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
