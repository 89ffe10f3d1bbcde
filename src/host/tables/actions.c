/* The way of an action: check the sender, queue it for the game, log the outcome, and tell each
 * viewer their share of it. */
#include "base/writer.h"
#include "game/update.h"
#include "host/tables/revising.h"
#include "host/tables/table.h"

typedef struct {
    const char *verb;
    RequestKind kind;
    bool for_host;
} CoreVerb;

/* Any other verb is the engine's, and is for players and the host. */
static const CoreVerb core_verbs[] = {
    { "undo", REQUEST_UNDO, false },        { "redo", REQUEST_REDO, false },
    { "rewind", REQUEST_REWIND, true },     { "load", REQUEST_LOAD, false },
    { "continue", REQUEST_CONTINUE, true }, { "debug", REQUEST_DEBUG, true },
    { "upgrade", REQUEST_MOVE, true },
};

static void acknowledge(Table *table, const Task *task, int64_t seq)
{
    Client *client = client_find(table->host, task->reply.client);
    if (!client)
        return;
    Buffer *ack = &table->host->scratch[0];
    buffer_clear(ack);
    buffer_add_text(ack, "{\"type\":\"ack\"");
    writer_int(ack, "n", task->reply.n);
    if (seq)
        writer_int(ack, "seq", seq);
    writer_end(ack);
    client_send(client, buffer_slice(ack));
}

static Slice write_update(const Task *task, const Outcome *outcome, Viewer viewer, Buffer *out)
{
    buffer_clear(out);
    buffer_add_text(out, "{\"type\":\"update\"");
    writer_int(out, "seq", outcome->seq);
    writer_int(out, "by", task->account);
    writer_int(out, "time", task->request.time);
    update_write(outcome, viewer, out);
    writer_end(out);
    return buffer_slice(out);
}

/* Most viewers get what an observer gets, which is written once. */
static void send_updates(Table *table, const Task *task, const Outcome *outcome)
{
    Buffer *scratch = table->host->scratch;
    Slice common = write_update(task, outcome, OBSERVER, &scratch[0]);
    Audience singled_out = update_singled_out(outcome);
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (!client->viewing)
            continue;
        bool own = singled_out & audience_of(client->viewer);
        client_send(client,
                    own ? write_update(task, outcome, client->viewer, &scratch[1]) : common);
    }
}

void actions_commit(Table *table, const Task *task, const Outcome *outcome)
{
    bool numbered = task->reply.n > 0;
    LogRow row = {
        .table = table->row.id,
        .seq = outcome->seq,
        .time = task->request.time,
        .account = task->account,
        .client = task->client_number,
        .n = numbered ? task->reply.n : 0,
        .events = buffer_slice(&outcome->events_text),
        .body = buffer_slice(&outcome->text),
    };
    table->room.ticket = store_append(table->host->store, &row);
    table->logged_bytes += row.body.size;
    table->work.level += (double)(row.body.size + row.events.size);
    table->host->actions++;

    send_updates(table, task, outcome);
    if (numbered) {
        senders_note(&table->senders, (Numbered){ row.account, row.client, row.n });
        acknowledge(table, task, outcome->seq);
    }
    if (outcome->backup.size > 0)
        saving_keep_backup(table, task, outcome);
    table_snapshot_if_due(table);
}

/* Made when the action's turn comes, since its first copy or a grab may be queued ahead of it. */
static bool check_action(Table *table, Task *task)
{
    if (task->reply.n <= senders_last(&table->senders, task->account, task->client_number)) {
        acknowledge(table, task, 0);
        return false;
    }
    Error err;
    const json_t *keys = json_object_get(task->request.body, "items");
    if (task->refusal || (table_may_work(table, &err) &&
                          holds_allow(table, task->reply.client, task->request.seat, keys, &err)))
        return true;
    reply_error(table->host, task->reply, &err);
    return false;
}

static Task *action_new(const Client *client, Reply reply, RequestKind kind, json_t *body,
                        Slice text)
{
    Task *task = task_new(kind, seating_viewer(client), body, text);
    task->request.also = seating_seats(client->member);
    task->request.by_host = members_is_host(client);
    task->reply = reply;
    task->account = client->member->row.account.id;
    task->client_number = client->number;
    task->check = check_action;
    return task;
}

void actions_refuse(Client *client, Reply reply, const Error *err)
{
    Error busy;
    bool in_turn = reply.n > 0 && client->state == CLIENT_IN && client->table &&
                   tasks_have_room(client->table, &busy);
    if (!in_turn) {
        reply_error(client->host, reply, err);
        return;
    }
    Task *task = action_new(client, reply, REQUEST_PLAY, NULL, slice_of(""));
    task->refusal = memory_new(sizeof *task->refusal);
    *task->refusal = *err;
    tasks_add(client->table, task);
}

static CoreVerb classify(const char *verb)
{
    for (size_t i = 0; i < COUNT_OF(core_verbs); i++) {
        if (strcmp(core_verbs[i].verb, verb) == 0)
            return core_verbs[i];
    }
    return (CoreVerb){ verb, REQUEST_PLAY, false };
}

static bool may_act(const Client *client, CoreVerb verb, Error *err)
{
    if (client->number < 0)
        return fail(err, ERR_INVALID, "To act, give a \"client\" number in hello.");
    /* A host who is not playing still runs the table, and may redo their own rewind. */
    if (verb.for_host || (verb.kind != REQUEST_UNDO && members_is_host(client)))
        return members_check_host(client, err);
    return members_check_seated(client, err);
}

/* What comes from a save or a drawer may be from when somebody who is here now was away, or from
 * before a deck's latest version. */
static void bring_up_to_date(Table *table, Task *task, const Outcome *outcome)
{
    if (outcome->verdict != VERDICT_ACCEPTED)
        return;
    bool restored = outcome->backup.size > 0;
    for (size_t i = 0; restored && i < table->members.count; i++) {
        if (table->members.items[i]->sockets > 0)
            seating_note_return(table, table->members.items[i]);
    }
    if (restored || task->prepare || revising_may_concern(task->request.text))
        revising_check(table);
}

bool actions_receive(Message *message, Error *err)
{
    Client *client = message->client;
    const char *name = NULL;
    if (message->reply.n < 0)
        return fail(err, ERR_INVALID, "An action needs its number in \"n\".");
    if (!json_need_text(message->body, "verb", &name, err))
        return false;
    CoreVerb verb = classify(name);
    int64_t save = 0;
    int64_t seq = 0;
    if (!may_act(client, verb, err) || !tasks_have_room(client->table, err) ||
        (verb.kind == REQUEST_CONTINUE &&
         !json_need_int(message->body, "seq", 0, JSON_SAFE_INT, &seq, err)) ||
        (verb.kind == REQUEST_LOAD &&
         !json_need_int(message->body, "save", 1, JSON_SAFE_INT, &save, err)))
        return false;

    Task *task =
        action_new(client, message_defer(message), verb.kind, message->body, message->text);
    task->save = save;
    if (verb.kind == REQUEST_CONTINUE)
        task->prepare = replays_prepare_continuing;
    else if (verb.kind == REQUEST_PLAY && json_object_get(message->body, "item"))
        task->prepare = action_item_prepare;
    task->done = bring_up_to_date;
    tasks_add(client->table, task);
    return true;
}
