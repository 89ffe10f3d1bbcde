/* Voice at a table. The sound goes from browser to browser, and the server only introduces them.
 * What they say to each other holds their addresses, so it passes only between sockets that have
 * joined, and is never kept. */
#include <inttypes.h>

#include "host/tables/ice_servers.h"
#include "host/tables/table.h"

enum { SIGNAL_BYTES_MAX = 8192 };

/* In bytes. Enough to call the largest mesh at once, and too little to fill anybody's queue. */
static const Rate signal_rate = { 16384, 524288 };

/* Everybody at the table is told of each. */
static const Rate join_rate = { 1, 20 };

static json_t *list_voices(const Table *table, bool for_joined)
{
    json_t *list = json_array();
    const Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (!client->voice.number)
            continue;
        json_t *voice = json_pack("{sI sI}", "number", (json_int_t)client->voice.number, "by",
                                  (json_int_t)client->member->row.account.id);
        if (for_joined)
            json_object_set_new(voice, "muted", json_boolean(client->voice.muted));
        json_array_append_new(list, voice);
    }
    return json_pack("{ss so}", "type", "voices", "voices", list);
}

/* Tells those who have joined, or else those who have not. */
static void send_list(const Table *table, bool to_joined)
{
    Buffer text = client_text_of(list_voices(table, to_joined));
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if ((client->voice.number != 0) == to_joined)
            client_send(client, buffer_slice(&text));
    }
    buffer_free(&text);
}

static void release_place(Client *client)
{
    client->voice.number = 0;
    client->table->voices--;
}

/* A person has one voice. That also ends the one on a dead socket that has not yet timed out. */
static void displace_own_voice(const Client *client)
{
    Client *other = NULL;
    TAILQ_FOREACH(other, &client->table->room.clients, in_room) {
        if (other->member == client->member && other->voice.number) {
            release_place(other);
            client_send(other, slice_of("{\"type\":\"voice-moved\"}"));
        }
    }
}

static bool take_place(Client *client, Error *err)
{
    Table *table = client->table;
    int64_t limit = client->host->limits->voices;
    if (!bucket_take(&client->voice.joins, join_rate, host_clock(client->host)))
        return fail(err, ERR_TOO_FAST, "You have joined voice too often. Wait a moment.");
    displace_own_voice(client);
    if (table->voices >= limit)
        return fail(err, ERR_LIMIT, "Voice is full: it takes at most %" PRId64 " people.", limit);
    client->voice.number = ++table->last_voice;
    table->voices++;
    return true;
}

bool voice_join(Message *message, Error *err)
{
    Client *client = message->client;
    bool is_new = !client->voice.number;
    bool muted = false;
    if (!json_may_bool(message->body, "muted", &muted, err) || (is_new && !take_place(client, err)))
        return false;
    client->voice.muted = muted;
    json_t *servers =
        ice_servers_for(client->host->settings, client->member->row.account.id, host_time());
    client_send_json(client, json_pack("{ss sI so}", "type", "voice-joined", "number",
                                       (json_int_t)client->voice.number, "servers", servers));
    send_list(client->table, true);
    if (is_new)
        send_list(client->table, false);
    return true;
}

void voice_withdraw(Client *client)
{
    if (!client->voice.number)
        return;
    release_place(client);
    send_list(client->table, true);
    send_list(client->table, false);
}

bool voice_leave(Message *message, Error *err)
{
    voice_withdraw(message->client);
    return true;
}

void voice_welcome(Client *client)
{
    if (client->table->voices > 0)
        client_send_json(client, list_voices(client->table, false));
}

static Client *find_voice(const Table *table, int64_t number)
{
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (client->voice.number == number)
            return client;
    }
    return NULL;
}

static bool count_signal(Client *client, size_t size, Error *err)
{
    if (size > SIGNAL_BYTES_MAX)
        return fail(err, ERR_LIMIT, "A voice signal is at most %d bytes.", SIGNAL_BYTES_MAX);
    if (bucket_is_full(&client->voice.signalled, signal_rate, host_clock(client->host)))
        return fail(err, ERR_TOO_FAST, "Too many voice signals. Wait a moment.");
    client->voice.signalled.level += (double)size;
    return true;
}

bool voice_signal(Message *message, Error *err)
{
    static const char *const kinds[] = { "offer", "answer", "candidate", "redial", NULL };
    Client *client = message->client;
    int64_t to = 0;
    int64_t call = 0;
    int kind = 0;
    const char *text = "";
    if (!json_need_int(message->body, "to", 1, JSON_SAFE_INT, &to, err) ||
        !json_need_choice(message->body, "kind", kinds, &kind, err) ||
        !json_need_int(message->body, "call", 0, JSON_SAFE_INT, &call, err) ||
        !json_may_text(message->body, "text", &text, err))
        return false;
    if (!client->voice.number)
        return fail(err, ERR_ILLEGAL, "Join voice first.");
    if (!count_signal(client, message->text.size, err))
        return false;
    Client *other = find_voice(client->table, to);
    if (!other || other == client)
        return fail(err, ERR_NOT_FOUND, "Nobody else in voice has that number.");
    client_send_json(other, json_pack("{ss sI ss sI ss}", "type", "voice-signal", "from",
                                      (json_int_t)client->voice.number, "kind", kinds[kind], "call",
                                      (json_int_t)call, "text", text));
    return true;
}
