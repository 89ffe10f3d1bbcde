#include <stdlib.h>

#include "base/writer.h"
#include "host/table.h"

enum {
    HOLD_MS = 5000,
    COORDINATE_MAX = 1000000,
    /* In a larger crowd only players' pointers are shown: the cost is the square of its size. */
    CROWD = 40,
};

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

static bool sees_holds(const Client *holder, Viewer viewer)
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
        if (other == holder || !other->viewing || !sees_holds(holder, other->viewer))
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
        if (sees_holds(client, viewer))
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
    if (!client)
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
    if (!tasks_have_room(client->table, err) || !table_may_work(client->table, err))
        return false;
    client->table->work.level += (double)(json_array_size(keys) * sizeof(Hold));
    Task *task = task_new(REQUEST_LOCATE, members_viewer(client->member), keys, slice_of(""));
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

static Buffer *begin_pointer(const Client *from, Buffer *out)
{
    buffer_clear(out);
    buffer_add_text(out, "{\"type\":\"pointer\"");
    writer_int(out, "from", from->id);
    writer_int(out, "by", from->member->row.account.id);
    return out;
}

/* Only those who can see what is being dragged are told how far. */
static void relay_pointer(const Client *from, Buffer *plain, Buffer *dragging)
{
    Client *other = NULL;
    TAILQ_FOREACH(other, &from->table->room.clients, in_room) {
        if (other != from && other->viewing)
            client_send(other, buffer_slice(sees_holds(from, other->viewer) ? dragging : plain));
    }
}

void holds_withdraw_pointer(Client *client)
{
    if (!client->pointing)
        return;
    client->pointing = false;
    Buffer *gone = begin_pointer(client, &client->host->scratch[0]);
    writer_end(gone);
    relay_pointer(client, gone, gone);
}

/* Copies two coordinates, rounding them, if the message has the first. */
static bool copy_pair(const json_t *body, const char *first, const char *second, Buffer *out,
                      Error *err)
{
    const char *const keys[] = { first, second };
    for (size_t i = 0; json_object_get(body, first) && i < COUNT_OF(keys); i++) {
        const json_t *value = json_object_get(body, keys[i]);
        double number = json_number_value(value);
        if (!json_is_number(value) || number < -COORDINATE_MAX || number > COORDINATE_MAX)
            return fail(err, ERR_INVALID, "\"%s\" must be a number from %d to %d.", keys[i],
                        -COORDINATE_MAX, COORDINATE_MAX);
        writer_int(out, keys[i], (int64_t)(number + (number < 0 ? -0.5 : 0.5)));
    }
    return true;
}

bool holds_point(Message *message, Error *err)
{
    Client *client = message->client;
    Buffer *plain = begin_pointer(client, &client->host->scratch[0]);
    Buffer *dragging = &client->host->scratch[1];
    if (!copy_pair(message->body, "x", "y", plain, err))
        return false;
    buffer_clear(dragging);
    buffer_add_slice(dragging, buffer_slice(plain));
    if (!copy_pair(message->body, "dx", "dy", dragging, err))
        return false;
    writer_end(plain);
    writer_end(dragging);

    client->held_at = host_clock(client->host);
    if (client->member->row.role == ROLE_PLAYER || client->table->room.count <= CROWD) {
        client->pointing = true;
        relay_pointer(client, plain, dragging);
    }
    return true;
}
