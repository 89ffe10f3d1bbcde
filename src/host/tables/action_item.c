/* An action that names an item of a library. The server reads the item itself, so that it may be
 * larger than a message. */
#include <stdlib.h>

#include "host/tables/table.h"
#include "store/items.h"

typedef struct {
    Job job;
    Table *table;
    int64_t account;
    int64_t item;
    size_t bytes;
    json_t *placement; /* NULL if there is no such item */
} Fetch;

static void read_item(Job *job, Db *db, Log *log)
{
    Fetch *fetch = OWNER_OF(job, Fetch, job);
    ItemRow row = { .id = fetch->item };
    json_decref(fetch->placement);
    fetch->placement =
        items_read_usable(db, fetch->account, &row) ? json_parse_stored(row.placement) : NULL;
    fetch->bytes = row.placement.size;
}

static void item_read(Job *job)
{
    Fetch *fetch = OWNER_OF(job, Fetch, job);
    fetch->table->work.level += (double)fetch->bytes;
    if (json_is_object(fetch->placement))
        tasks_go_on_with_defaults(fetch->table, fetch->placement);
    else
        tasks_refuse_first(fetch->table, ERR_NOT_FOUND, "That is no longer in your library.");
    json_decref(fetch->placement);
    free(fetch);
}

void action_item_prepare(Table *table, Task *task)
{
    Fetch *fetch = memory_new(sizeof *fetch);
    *fetch = (Fetch){
        { read_item, item_read }, table, task->account, json_int_at(task->request.body, "item")
    };
    store_submit(table->host->store, &fetch->job);
}
