#include "host/client.h"

#include <stdlib.h>

#include "base/counters.h"
#include "host/cluster/cluster.h"
#include "host/messages.h"
#include "host/people/users.h"
#include "host/routes.h"
#include "host/tables/table.h"

Client *client_open(Host *host, const Arrival *arrival)
{
    Client *client = memory_new(sizeof *client);
    client->host = host;
    client->id = ++host->last_client_id;
    client->opened_at = host_clock(host);
    client->number = -1;
    memcpy(client->session_digest, arrival->session_digest, sizeof client->session_digest);
    memcpy(client->table_code, arrival->table_code, sizeof client->table_code);

    client->socket = websocket_open(host->sockets, arrival->connection, arrival->early, client);
    map_put(&host->clients, map_int_key(&client->id), client);
    client_move(client, &host->porch);
    return client;
}

void client_accept(void *host, const HttpRequest *request, Upgraded connection, Slice early)
{
    Arrival arrival = { connection, early };
    const char *token = http_cookie(request, SESSION_COOKIE);
    secrets_hash_token(token ? token : "", arrival.session_digest);
    routes_read_table_code(http_path(request), "/ws/tables/", arrival.table_code);
    cluster_place_socket(host, &arrival);
}

Client *client_find(const Host *host, int64_t id)
{
    return map_get(&host->clients, map_int_key(&id));
}

void client_move(Client *client, Room *room)
{
    if (client->room) {
        TAILQ_REMOVE(&client->room->clients, client, in_room);
        client->room->count--;
    }
    if (room) {
        TAILQ_INSERT_TAIL(&room->clients, client, in_room);
        room->count++;
    }
    client->room = room;
}

static void depart(Client *client)
{
    if (client->state == CLIENT_GONE)
        return;
    client_move(client, NULL);
    map_remove(&client->host->clients, map_int_key(&client->id));
    if (client->table)
        door_note_departure(client);
    if (client->user)
        users_remove_client(client);
    client->state = CLIENT_GONE;
}

static void on_message(void *client, Slice text)
{
    messages_receive(client, text, NULL);
}

static void on_unusable(void *client, const Error *why)
{
    messages_receive(client, slice_of(""), why);
}

static void on_closed(void *client)
{
    depart(client);
    free(client);
}

const SocketEvents client_events = { on_message, on_unusable, on_closed };

void client_send(Client *client, Slice text)
{
    if (client->room)
        websocket_send(client->socket, text, client->room->ticket);
}

Buffer client_text_of(json_t *message)
{
    Buffer text = { 0 };
    json_write(&text, message);
    json_decref(message);
    return text;
}

void client_send_json(Client *client, json_t *message)
{
    Buffer text = client_text_of(message);
    client_send(client, buffer_slice(&text));
    buffer_free(&text);
}

void client_dismiss(Client *client, const char *code, const char *message)
{
    bool retry = strcmp(code, "shutdown") == 0 || strcmp(code, "too_fast") == 0 ||
                 strcmp(code, "limit") == 0;
    client_send_json(client, json_pack("{ss ss ss sb}", "type", "bye", "code", code, "message",
                                       message, "retry", retry));
    websocket_close(client->socket);
    depart(client);
}

void room_init(Room *room)
{
    TAILQ_INIT(&room->clients);
}

void room_send_json(Room *room, json_t *message)
{
    Buffer text = client_text_of(message);
    Client *client = NULL;
    TAILQ_FOREACH(client, &room->clients, in_room)
        client_send(client, buffer_slice(&text));
    buffer_free(&text);
}

void room_dismiss(Room *room, const char *code, const char *message)
{
    while (!TAILQ_EMPTY(&room->clients))
        client_dismiss(TAILQ_FIRST(&room->clients), code, message);
}

void reply_done(const Host *host, Reply reply)
{
    Client *client = reply.ref >= 0 ? client_find(host, reply.client) : NULL;
    if (client)
        client_send_json(client,
                         json_pack("{ss sI}", "type", "done", "ref", (json_int_t)reply.ref));
}

void reply_error(const Host *host, Reply reply, const Error *err)
{
    counters.refusals[err->code]++;
    Client *client = client_find(host, reply.client);
    if (!client)
        return;
    json_t *message = json_pack("{ss ss ss}", "type", "error", "code", error_name(err->code),
                                "message", err->message);
    if (reply.ref >= 0)
        json_object_set_new(message, "ref", json_integer(reply.ref));
    if (reply.n >= 0)
        json_object_set_new(message, "n", json_integer(reply.n));
    client_send_json(client, message);
}

void reply_with(const Host *host, Reply reply, json_t *message)
{
    Client *client = client_find(host, reply.client);
    if (client)
        client_send_json(client, message);
    else
        json_decref(message);
    reply_done(host, reply);
}

bool reply_if_failed(const Host *host, Reply reply, const Job *job)
{
    if (!job->failed)
        return false;
    Error err;
    error_set(&err, ERR_FAULT, NO_DATABASE);
    reply_error(host, reply, &err);
    return true;
}
