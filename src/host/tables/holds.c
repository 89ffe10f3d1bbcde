#include <stdlib.h>

#include "host/tables/table.h"

enum { HOLD_MS = 5000 };

/* One held item. Its client owns it, and the table's map finds it by key. */
struct Hold {
    Client *client;
    Audience audience;
    char key[KEY_SIZE];
};

static json_t *describe(const Client *holder, Viewer viewer)
{
    json_t *keys = json_array();
    for (size_t i = 0; i < holder->hold_count; i++) {
        if (holder->holds[i].audience & audience_of(viewer))
            json_array_append_new(keys, json_string(holder->holds[i].key));
    }
    return json_pack("{ss sI sI so}", "type", "held", "from", (json_int_t)holder->id, "by",
                     (json_int_t)holder->member->row.account.id, "items", keys);
}

bool holds_are_seen_by(const Client *holder, Viewer viewer)
{
    return holder->holds_audience & audience_of(viewer);
}

/* Most viewers see what an observer sees, which is written once. */
static void relay_holds(const Client *holder)
{
    Audience singled_out = NOBODY;
    for (size_t i = 0; i < holder->hold_count; i++)
        singled_out |= audience_singles_out(holder->holds[i].audience);
    Buffer common = client_text_of(describe(holder, OBSERVER));
    Client *other = NULL;
    TAILQ_FOREACH(other, &holder->table->room.clients, in_room) {
        if (other == holder || !other->viewing || !holds_are_seen_by(holder, other->viewer))
            continue;
        if (singled_out & audience_of(other->viewer))
            client_send_json(other, describe(holder, other->viewer));
        else
            client_send(other, buffer_slice(&common));
    }
    buffer_free(&common);
}

json_t *holds_list(const Table *table, Viewer viewer)
{
    json_t *list = json_array();
    const Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (holds_are_seen_by(client, viewer))
            json_array_append_new(list, describe(client, viewer));
    }
    return list;
}

void holds_let_go(Client *client)
{
    if (!client->holds)
        return;
    for (size_t i = 0; i < client->hold_count; i++)
        map_remove(&client->table->holds, slice_of(client->holds[i].key));
    free(client->holds);
    client->holds = NULL;
    client->hold_count = 0;
    relay_holds(client);
    client->holds_audience = NOBODY;
}

void holds_expire(Table *table)
{
    if (table->holds.count == 0)
        return;
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (host_clock(table->host) - client->held_at > HOLD_MS)
            holds_let_go(client);
    }
}

bool holds_allow(const Table *table, int64_t client, Viewer seat, const json_t *keys, Error *err)
{
    for (size_t i = 0; table->holds.count > 0 && i < json_array_size(keys); i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        const Hold *hold = key ? map_get(&table->holds, slice_of(key)) : NULL;
        /* What is held out of sight must look no different from what does not exist. */
        if (hold && hold->client->id != client && (hold->audience & audience_of(seat)))
            return fail(err, ERR_CONFLICT, "%s is holding that.",
                        hold->client->member->row.account.nick);
    }
    return true;
}

static void take_hold(Client *client, const Parts *found)
{
    holds_let_go(client);
    client->holds = memory_new(found->list.count * sizeof(Hold));
    client->held_at = host_clock(client->host);
    for (size_t i = 0; i < found->list.count; i++) {
        const Part *item = &found->list.items[i];
        if (map_get(&client->table->holds, slice_of(item->key)))
            continue;
        Hold *hold = &client->holds[client->hold_count++];
        *hold = (Hold){ .client = client, .audience = item->audience };
        memcpy(hold->key, item->key, sizeof hold->key);
        map_put(&client->table->holds, slice_of(hold->key), hold);
        client->holds_audience |= item->audience;
    }
    relay_holds(client);
}

static void items_located(Table *table, Task *task, const Outcome *outcome)
{
    Client *client = client_find(table->host, task->reply.client);
    const json_t *keys = task->request.body;
    Error err;
    bool all_there = outcome->sets.list.count == json_array_size(keys) ||
                     fail(&err, ERR_NOT_FOUND, "That piece is no longer there.");
    if (!client || outcome->verdict == VERDICT_REFUSED)
        return;
    if (!all_there || !holds_allow(table, client->id, task->request.seat, keys, &err)) {
        reply_error(table->host, task->reply, &err);
        return;
    }
    take_hold(client, &outcome->sets);
    reply_done(table->host, task->reply);
}

bool holds_grab(Message *message, Error *err)
{
    Client *client = message->client;
    json_t *keys = json_object_get(message->body, "items");
    if (json_array_size(keys) == 0)
        return fail(err, ERR_INVALID, "\"items\" must list some keys.");
    if (!members_check_seated(client, err) || !tasks_have_room(client->table, err) ||
        !table_may_work(client->table, err))
        return false;
    client->table->work.level += (double)(json_array_size(keys) * sizeof(Hold));
    Task *task = task_new(REQUEST_LOCATE, seating_viewer(client), keys, slice_of(""));
    task->reply = message_defer(message);
    task->done = items_located;
    tasks_add(client->table, task);
    return true;
}

static bool release_in_turn(Table *table, Task *task)
{
    Client *client = client_find(table->host, task->reply.client);
    if (client)
        holds_let_go(client);
    reply_done(table->host, task->reply);
    return false;
}

/* It waits behind the drop, so that nobody can snatch the piece in between. */
bool holds_release(Message *message, Error *err)
{
    if (!tasks_have_room(message->client->table, err))
        return false;
    Task *task = task_new(REQUEST_LOCATE, OBSERVER, NULL, slice_of(""));
    task->reply = message_defer(message);
    task->check = release_in_turn;
    tasks_add(message->client->table, task);
    return true;
}
