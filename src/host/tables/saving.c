/* A table's named saves. They hold every hand, so sockets are sent only their names. */
#include <inttypes.h>
#include <stdlib.h>

#include "host/people/chat.h"
#include "host/people/profile.h"
#include "host/tables/table.h"
#include "store/states.h"

/* Adds a save, deletes one or does neither, and then lists them. */
typedef struct {
    Job job;
    Table *table;
    Reply reply;
    int64_t table_id;
    int64_t limit;
    Account by;
    char name[TITLE_SIZE];
    Buffer adding;
    int64_t deleting;
    bool changed; /* already, so that everybody is due the list */

    bool ok;
    Error error;
    json_t *saves;
} SavesJob;

bool saving_has_room(Db *db, int64_t table, int64_t limit, Error *err)
{
    return saves_count(db, table) < limit ||
           fail(err, ERR_LIMIT,
                "A table keeps at most %" PRId64 " saves. The host can delete some.", limit);
}

static bool change_saves(SavesJob *saving, Db *db)
{
    if (saving->deleting)
        return saves_remove(db, saving->table_id, saving->deleting) ||
               fail(&saving->error, ERR_NOT_FOUND, "There is no such save.");
    if (saving->adding.size == 0)
        return true;
    if (!saving_has_room(db, saving->table_id, saving->limit, &saving->error))
        return false;
    saves_add(db, saving->table_id, saving->by.id, host_time(), saving->name,
              buffer_slice(&saving->adding));
    return true;
}

static void work(Job *job, Db *db, Log *log)
{
    SavesJob *saving = OWNER_OF(job, SavesJob, job);
    saving->ok = change_saves(saving, db);
    json_decref(saving->saves);
    saving->saves = saves_list(db, saving->table_id);
}

static void send_saves(SavesJob *saving)
{
    Table *table = saving->table;
    json_t *message = json_pack("{ss sO}", "type", "saves", "saves", saving->saves);
    if (!saving->changed && !saving->deleting && saving->adding.size == 0) {
        reply_with(table->host, saving->reply, message);
        return;
    }
    room_send_json(&table->room, message);
    reply_done(table->host, saving->reply);
    if (saving->adding.size > 0)
        chat_announce(table, &saving->by, "saved the table as “%s”.", saving->name);
}

static void done(Job *job)
{
    SavesJob *saving = OWNER_OF(job, SavesJob, job);
    Table *table = saving->table;
    bool failed = reply_if_failed(table->host, saving->reply, job);
    if (!failed && saving->ok)
        send_saves(saving);
    else if (!failed)
        reply_error(table->host, saving->reply, &saving->error);
    table->jobs--;
    json_decref(saving->saves);
    buffer_free(&saving->adding);
    free(saving);
}

/* The job is not read until the loop next waits, so the caller can go on filling it in. */
static SavesJob *submit(Table *table, Reply reply)
{
    SavesJob *saving = memory_new(sizeof *saving);
    saving->job = (Job){ .work = work, .done = done };
    saving->table = table;
    saving->reply = reply;
    saving->table_id = table->row.id;
    saving->limit = table->host->limits->saves;
    table->jobs++;
    store_submit(table->host->store, &saving->job);
    return saving;
}

/* It is written in the same batch as the action that it guards against. */
void saving_keep_backup(Table *table, const Task *task, const Outcome *outcome)
{
    saves_add_automatic(table->host->store, table->row.id, task->account, task->request.time,
                        buffer_slice(&outcome->backup_name), buffer_slice(&outcome->backup));
    table->work.level += (double)outcome->backup.size;
    submit(table, (Reply){ .ref = -1, .n = -1 })->changed = true;
}

static void store_save(Table *table, Task *task, const Outcome *outcome)
{
    const Member *by = members_find(table, task->account);
    if (!by || outcome->verdict == VERDICT_REFUSED)
        return;
    SavesJob *saving = submit(table, task->reply);
    saving->by = by->row.account;
    memcpy(saving->name, task->request.text.data, task->request.text.size);
    buffer_add_slice(&saving->adding, buffer_slice(&outcome->text));
}

bool saving_save(Message *message, Error *err)
{
    Client *client = message->client;
    const char *typed = NULL;
    char name[TITLE_SIZE];
    if (!json_need_text(message->body, "name", &typed, err) ||
        !profile_read_line(typed, "A save's name", TITLE_CHARS_MAX, name, err) ||
        !tasks_have_room(client->table, err) || !store_is_keeping_up(client->host->store, err) ||
        !viewing_count_whole_table(client, err))
        return false;
    Task *task = task_new(REQUEST_SAVE, OBSERVER, NULL, slice_of(name));
    task->reply = message_defer(message);
    task->account = client->member->row.account.id;
    task->done = store_save;
    tasks_add(client->table, task);
    return true;
}

bool saving_list(Message *message, Error *err)
{
    const Client *client = message->client;
    if (!host_count_read(client->host, client->member->row.account.id, err))
        return false;
    submit(client->table, message_defer(message));
    return true;
}

bool saving_delete(Message *message, Error *err)
{
    int64_t save = 0;
    if (!json_need_int(message->body, "save", 1, JSON_SAFE_INT, &save, err) ||
        !host_count_read(message->client->host, message->client->table->row.host, err))
        return false;
    submit(message->client->table, message_defer(message))->deleting = save;
    return true;
}
