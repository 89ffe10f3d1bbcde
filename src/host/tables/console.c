/* The author's debug console. It shows every secret, so only the host has it, opening it is an
 * action that everybody is told of, and no match is rated while it is open. */
#include "base/writer.h"
#include "host/tables/table.h"

#include <string.h>

enum { LINES_KEPT = 200 };

static bool is_watching(const Client *client)
{
    return client->has_console && members_is_host(client);
}

bool console_is_open(const Table *table)
{
    const Client *client = NULL;
    if (!table->console.was_opened)
        return false;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (is_watching(client))
            break;
    }
    return client;
}

static void send_news(Table *table, Task *task, const Outcome *outcome)
{
    Console *console = &table->console;
    console->is_asking = false;
    int64_t first = console->count - (int64_t)json_array_size(console->lines);
    Buffer *text = &table->host->scratch[0];
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (!is_watching(client))
            continue;
        buffer_clear(text);
        buffer_add_text(text, "{\"type\":\"console\"");
        writer_list(text, "lines");
        for (int64_t at = client->console_seen > first ? client->console_seen : first;
             at < console->count; at++) {
            writer_key(text, NULL);
            json_write(text, json_array_get(console->lines, (size_t)(at - first)));
        }
        writer_end_list(text);
        writer_raw(text, "state", buffer_slice(&outcome->text));
        writer_end(text);
        client->console_seen = console->count;
        client_send(client, buffer_slice(text));
    }
}

static void ask_for_state(Table *table)
{
    if (table->console.is_asking || !console_is_open(table))
        return;
    table->console.is_asking = true;
    Task *task = task_new(REQUEST_INSPECT, OBSERVER, NULL, slice_of(""));
    task->done = send_news;
    tasks_add(table, task);
}

/* Says nothing of the error, which may hold a secret. */
static void tell_host_of_failure(Table *table)
{
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (members_is_host(client) && !client->has_console)
            client_send(client, slice_of("{\"type\":\"script-failed\"}"));
    }
}

static bool has_error(const json_t *lines)
{
    for (size_t at = 0; at < json_array_size(lines); at++) {
        const char *kind = json_string_value(json_object_get(json_array_get(lines, at), "kind"));
        if (kind && strcmp(kind, "error") == 0)
            return true;
    }
    return false;
}

static void keep_lines(Console *console, json_t *lines)
{
    if (!console->lines)
        console->lines = json_array();
    json_array_extend(console->lines, lines);
    console->count += (int64_t)json_array_size(lines);
    while (json_array_size(console->lines) > LINES_KEPT)
        json_array_remove(console->lines, 0);
}

void console_note(Table *table, const Task *task, const Outcome *outcome)
{
    bool printed = outcome->console.size > 0;
    if (printed) {
        json_t *lines = json_parse_stored(buffer_slice(&outcome->console));
        keep_lines(&table->console, lines);
        if (has_error(lines))
            tell_host_of_failure(table);
        json_decref(lines);
    }
    if (task->request.kind != REQUEST_INSPECT && (printed || outcome->verdict == VERDICT_ACCEPTED))
        ask_for_state(table);
}

static void opened(Table *table, Task *task, const Outcome *outcome)
{
    Client *client = client_find(table->host, task->reply.client);
    if (!client || outcome->verdict != VERDICT_ACCEPTED)
        return;
    client->has_console = members_is_host(client); /* which they may since have given up */
    client->console_seen = 0;
    table->console.was_opened = true;
    ask_for_state(table);
    reply_done(table->host, task->reply);
}

/* In its turn, so that it cannot overtake an opening. */
static bool close_console(Table *table, Task *task)
{
    Client *client = client_find(table->host, task->reply.client);
    if (client)
        client->has_console = false;
    reply_done(table->host, task->reply);
    return false;
}

bool console_set(Message *message, Error *err)
{
    Client *client = message->client;
    bool open = true;
    if (!json_may_bool(message->body, "open", &open, err) || !tasks_have_room(client->table, err) ||
        (open && !viewing_count_whole_table(client, err)))
        return false;
    Task *task = task_new(REQUEST_DEBUG, seating_viewer(client), NULL, slice_of(""));
    task->request.by_host = true;
    task->account = client->member->row.account.id;
    task->reply = message_defer(message);
    task->check = open ? NULL : close_console;
    task->done = opened;
    tasks_add(client->table, task);
    return true;
}
