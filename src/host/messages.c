#include "host/messages.h"

#include <inttypes.h>

#include "base/json_quick.h"
#include "host/people/chat.h"
#include "host/referee/referee.h"
#include "host/tables/table.h"

/* A client that goes on after this many refusals is not listening to them. */
enum { FLOOD_MAX = 1000 };

/* Each asks for all that the one before it does. */
typedef enum {
    FROM_ANY_SOCKET,
    FROM_WELCOMED,
    FROM_MEMBER,
    FROM_PLAYER,
    FROM_HOST, /* who need not be a player */
} Sender;

typedef struct {
    const char *type;
    Sender from;
    MessageHandler *handle;
} MessageRow;

static bool answer_ping(Message *message, Error *err)
{
    client_send(message->client, slice_of("{\"type\":\"pong\"}"));
    return true;
}

static const MessageRow rows[] = {
    { "act", FROM_MEMBER, actions_receive }, /* it checks the role for each verb */
    { "point", FROM_MEMBER, pointers_point },
    { "grab", FROM_PLAYER, holds_grab },
    { "release", FROM_MEMBER, holds_release },
    { "signal", FROM_MEMBER, pointers_signal },
    { "ping", FROM_ANY_SOCKET, answer_ping },
    { "hello", FROM_ANY_SOCKET, hello_receive },
    { "chat", FROM_WELCOMED, chat_receive },
    { "history", FROM_WELCOMED, chat_history },
    { "view", FROM_MEMBER, viewing_ask },
    { "log", FROM_MEMBER, viewing_log },
    { "replay", FROM_MEMBER, replays_seek },
    { "console", FROM_HOST, console_set },
    { "sit", FROM_PLAYER, seating_sit },
    { "add-seat", FROM_HOST, seating_add },
    { "drop-seat", FROM_PLAYER, seating_drop },
    { "take-seat", FROM_MEMBER, seating_take },
    { "stand-up", FROM_PLAYER, seating_stand_up },
    { "add-bot", FROM_HOST, bot_seats_add },
    { "remove-bot", FROM_HOST, bot_seats_remove },
    { "unrate", FROM_PLAYER, matches_unrate },
    { "save", FROM_PLAYER, saving_save },
    { "saves", FROM_MEMBER, saving_list },
    { "delete-save", FROM_HOST, saving_delete },
    { "member", FROM_HOST, moderation_change },
    { "renew-invitations", FROM_HOST, moderation_renew_invitations },
    { "leave", FROM_MEMBER, moderation_leave },
    { "voice-join", FROM_MEMBER, voice_join },
    { "voice-leave", FROM_MEMBER, voice_leave },
    { "voice-signal", FROM_MEMBER, voice_signal },
};

static bool may_send(const Client *client, Sender from, Error *err)
{
    if (from >= FROM_WELCOMED && client->state != CLIENT_IN)
        return fail(err, ERR_FORBIDDEN, "Say hello and wait for the welcome first.");
    if (from >= FROM_MEMBER && !client->table)
        return fail(err, ERR_FORBIDDEN, "That can only be done at a table.");
    if (from == FROM_PLAYER)
        return members_check_player(client, err);
    return from != FROM_HOST || members_check_host(client, err);
}

static bool dispatch(Message *message, Error *err)
{
    const char *type = NULL;
    if (!json_need_text(message->body, "type", &type, err))
        return false;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(rows[i].type, type) == 0)
            return may_send(message->client, rows[i].from, err) && rows[i].handle(message, err);
    }
    return fail(err, ERR_INVALID, "There is no message of type \"%.40s\".", type);
}

static bool within_rate(Client *client, Error *err)
{
    const Limits *limits = client->host->limits;
    Rate rate = { (double)limits->messages_per_second, (double)limits->message_burst };
    if (bucket_take(&client->messages, rate, host_clock(client->host))) {
        client->flood -= client->flood > 0;
        return true;
    }
    client->flood++;
    return fail(err, ERR_TOO_FAST, "Too many messages: the limit is %" PRId64 " a second.",
                limits->messages_per_second);
}

static json_t *read_body(Host *host, Slice text, Error *err)
{
    int64_t depth = host->limits->json_depth;
    if (json_nests_within(text, depth) && json_quick_refill(host->spent_body, text))
        return json_incref(host->spent_body);
    return json_parse_object(text, depth, err);
}

static bool parse(Message *message, Error *err)
{
    message->body = read_body(message->client->host, message->text, err);
    return message->body &&
           json_may_int(message->body, "n", 1, JSON_SAFE_INT, &message->reply.n, err) &&
           json_may_int(message->body, "ref", 0, JSON_SAFE_INT, &message->reply.ref, err);
}

void messages_receive(Client *client, Slice text, const Error *unusable)
{
    /* A client sends an action again, to the next server, until it has been answered. */
    if (client->state == CLIENT_GONE || client->host->stopping)
        return;
    Host *host = client->host;
    Message message = { .client = client, .text = text, .reply = { client->id, -1, -1 } };
    Error err;
    if (unusable)
        err = *unusable;
    /* Even a message past the rate is parsed, so that its refusal can say which it was. */
    bool ok = !unusable && parse(&message, &err);
    ok = within_rate(client, &err) && ok;

    if (client->flood > FLOOD_MAX)
        client_dismiss(client, "too_fast", err.message);
    else if (!ok || !dispatch(&message, &err))
        actions_refuse(client, message.reply, &err);
    else if (!message.deferred)
        reply_done(host, message.reply);
    json_decref(host->spent_body);
    host->spent_body = message.body;
}
