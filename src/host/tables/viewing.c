#include <stdlib.h>

#include "base/writer.h"
#include "game/update.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/tables/table.h"

enum {
    CHUNK_BYTES = 64 * 1024,

    WHOLE_TABLES_PER_SECOND = 2,
    WHOLE_TABLE_BURST = 6,
};

void viewing_send_chunks(Client *client, Slice head, const Parts *items, Viewer viewer, bool whole)
{
    Buffer *chunk = &client->host->scratch[0];
    size_t next = 0;
    do {
        buffer_clear(chunk);
        buffer_add_slice(chunk, head);
        writer_bool(chunk, "first", whole && next == 0);
        next = update_write_view(items, viewer, next, CHUNK_BYTES, chunk);
        writer_bool(chunk, "last", next == items->list.count);
        writer_end(chunk);
        client_send(client, buffer_slice(chunk));
    } while (next < items->list.count);
}

static void send_view(Table *table, Task *task, const Outcome *outcome)
{
    Client *client = client_find(table->host, task->reply.client);
    if (client && outcome->verdict == VERDICT_REFUSED)
        client_dismiss(client, "fault", outcome->error.message);
    if (!client || outcome->verdict == VERDICT_REFUSED)
        return;
    client->viewing = true;
    client->viewer = task->request.seat;

    Buffer *head = &table->host->scratch[1];
    buffer_clear(head);
    buffer_add_text(head, "{\"type\":\"view\"");
    writer_int(head, "seq", outcome->seq);
    if (client->viewer == OBSERVER)
        writer_raw(head, "seat", slice_of("null"));
    else
        writer_int(head, "seat", client->viewer);
    viewing_send_chunks(client, buffer_slice(head), &outcome->sets, client->viewer, true);
    reply_done(table->host, task->reply);
}

void viewing_answer(Client *client, Reply reply)
{
    Task *task = task_new(REQUEST_VIEW, seating_viewer(client), NULL, slice_of(""));
    task->reply = reply;
    task->done = send_view;
    tasks_add(client->table, task);
}

void viewing_start(Client *client)
{
    viewing_answer(client, reply_to_nothing(client));
}

bool viewing_count_whole_table(Client *client, Error *err)
{
    Rate rate = { WHOLE_TABLES_PER_SECOND, WHOLE_TABLE_BURST };
    return bucket_take(&client->whole_tables, rate, host_clock(client->host)) ||
           fail(err, ERR_TOO_FAST, "Too many views or saves: the limit is %d a second.",
                WHOLE_TABLES_PER_SECOND);
}

bool viewing_ask(Message *message, Error *err)
{
    Client *client = message->client;
    if (!viewing_count_whole_table(client, err) || !tasks_have_room(client->table, err))
        return false;
    viewing_answer(client, message_defer(message));
    return true;
}

typedef struct {
    const LogWindow *window;
    Db *db;
    json_t *lines;
    int64_t reached; /* the earliest seq read */
    size_t bytes;
} LogLines;

static bool add_line(void *context, const LogRow *row)
{
    LogLines *page = context;
    const LogWindow *window = page->window;
    if (row->seq <= window->horizon) {
        page->reached = 0;
        return false;
    }
    json_t *events = update_stored_events(
        row->events, row->seq > window->seated_since ? window->viewer : OBSERVER);
    /* What a timer did is by nobody, who has the id 0. */
    Account by = { .nick = "The table", .colour = "#808080" };
    if (json_array_size(events) > 0 &&
        (!row->account || accounts_by_id(page->db, row->account, &by)))
        json_array_insert_new(page->lines, 0,
                              json_pack("{sI sI so sO}", "seq", (json_int_t)row->seq, "time",
                                        (json_int_t)row->time, "by", profile_person(&by), "events",
                                        events));
    json_decref(events);
    page->reached = row->seq;
    page->bytes += row->events.size;
    return page->bytes < PAGE_BYTES;
}

json_t *viewing_read_log(Db *db, Log *log, const LogWindow *window, int64_t *reached)
{
    LogLines page = { .window = window, .db = db, .lines = json_array() };
    log_read(log, window->table, window->first, window->last, false, add_line, &page);
    *reached = page.reached;
    return page.lines;
}

typedef struct {
    Job job;
    Host *host;
    Reply reply;
    LogWindow window;
    json_t *lines;
    int64_t reached;
} LogPage;

static void read_page(Job *job, Db *db, Log *log)
{
    LogPage *page = OWNER_OF(job, LogPage, job);
    json_decref(page->lines);
    page->lines = viewing_read_log(db, log, &page->window, &page->reached);
}

static void page_read(Job *job)
{
    LogPage *page = OWNER_OF(job, LogPage, job);
    if (!reply_if_failed(page->host, page->reply, job))
        reply_with(page->host, page->reply,
                   json_pack("{ss sO so}", "type", "log", "lines", page->lines, "before",
                             page->reached > 1 ? json_integer(page->reached) : json_null()));
    json_decref(page->lines);
    free(page);
}

bool viewing_log(Message *message, Error *err)
{
    const Client *client = message->client;
    int64_t before = JSON_SAFE_INT;
    if (!json_may_int(message->body, "before", 1, JSON_SAFE_INT, &before, err) ||
        !host_count_read(client->host, client->user->account.id, err))
        return false;
    int64_t last = before > client->table->seq ? client->table->seq : before - 1;
    LogPage *page = memory_new(sizeof *page);
    *page = (LogPage){
        .job = { .work = read_page, .done = page_read },
        .host = client->host,
        .reply = message_defer(message),
.window = {
        .table = client->table->row.id,
        .first = last - PAGE_LINES + 1,
        .last = last,
        .viewer = seating_viewer(client),
        .seated_since = client->member->row.since,
        .horizon = client->member->row.horizon,
},
    };
    store_submit(client->host->store, &page->job);
    return true;
}
