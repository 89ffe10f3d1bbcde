#include "host/tables/revising.h"

#include <stdlib.h>

#include "host/cluster/cluster.h"
#include "host/tables/table.h"
#include "store/decks.h"

/* Anybody can add looks that only claim to come from a deck. */
enum { SOURCES_MAX = 256 };

typedef struct {
    Job job;
    Table *table;
    json_t *sources; /* the oldest version on the table, by code */
    json_t *revisions;
    int64_t table_id;
    size_t bytes;
} Lookup;

static void read_revisions(Job *job, Db *db, Log *log)
{
    Lookup *lookup = OWNER_OF(job, Lookup, job);
    json_array_clear(lookup->revisions);
    Buffer text = { 0 };
    size_t asked = 0;
    const char *code = NULL;
    json_t *oldest = NULL;
    json_object_foreach(lookup->sources, code, oldest) {
        buffer_clear(&text);
        if (asked++ < SOURCES_MAX &&
            decks_latest(db, lookup->table_id, code, json_integer_value(oldest), &text))
            json_array_append_new(lookup->revisions, json_parse_stored(buffer_slice(&text)));
        lookup->bytes += text.size;
    }
    buffer_free(&text);
}

static void queue_revision(Table *table, json_t *revision)
{
    Task *task = task_new(REQUEST_REVISE, OBSERVER, revision, slice_of(""));
    task->account = json_int_at(revision, "owner");
    tasks_add(table, task);
}

static void revisions_read(Job *job)
{
    Lookup *lookup = OWNER_OF(job, Lookup, job);
    for (size_t i = 0; lookup->table->state == TABLE_OPEN && i < json_array_size(lookup->revisions);
         i++)
        queue_revision(lookup->table, json_array_get(lookup->revisions, i));
    lookup->table->work.level += (double)lookup->bytes;
    lookup->table->jobs--;
    json_decref(lookup->sources);
    json_decref(lookup->revisions);
    free(lookup);
}

/* The task's text is the one code that matters, or empty for all. */
static void sources_listed(Table *table, Task *task, const Outcome *outcome)
{
    json_t *sources = json_parse_stored(buffer_slice(&outcome->text));
    Slice code = task->request.text;
    if (code.size > 0 ? !json_object_getn(sources, code.data, code.size)
                      : json_object_size(sources) == 0) {
        json_decref(sources);
        return;
    }
    Lookup *lookup = memory_new(sizeof *lookup);
    *lookup =
        (Lookup){ { read_revisions, revisions_read }, table, sources, json_array(), table->row.id };
    table->jobs++;
    store_submit(table->host->store, &lookup->job);
}

static void check(Table *table, const char *code)
{
    Task *task = task_new(REQUEST_SOURCES, OBSERVER, NULL, slice_of(code));
    task->done = sources_listed;
    tasks_add(table, task);
}

void revising_check(Table *table)
{
    check(table, "");
}

void revising_announce(Host *host, const char *code)
{
    revising_check_all(host, code);
    cluster_announce(host, BULLETIN_DECK, "{ss}", "code", code);
}

void revising_check_all(Host *host, const char *code)
{
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));) {
        if (table->state == TABLE_OPEN)
            check(table, code);
    }
}
