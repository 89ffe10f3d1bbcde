#include "base/writer.h"
#include "host/tables/table.h"

enum {
    COORDINATE_MAX = 1000000,
    /* In a larger crowd only players' pointers are shown: the cost is the square of its size. */
    CROWD = 40,
};

static bool is_heeded(const Client *client)
{
    return client->member->row.role == ROLE_PLAYER || client->table->room.count <= CROWD;
}

static Buffer *begin(const Client *from, const char *type)
{
    Buffer *out = &from->host->scratch[0];
    buffer_clear(out);
    writer_begin(out);
    writer_text(out, "type", type);
    writer_int(out, "from", from->id);
    writer_int(out, "by", from->member->row.account.id);
    return out;
}

/* Only those who can see what is being dragged are told how far. */
static void relay(const Client *from, Buffer *plain, Buffer *dragging)
{
    Client *other = NULL;
    TAILQ_FOREACH(other, &from->table->room.clients, in_room) {
        if (other != from && other->viewing)
            client_send(other,
                        buffer_slice(holds_are_seen_by(from, other->viewer) ? dragging : plain));
    }
}

void pointers_withdraw(Client *client)
{
    if (!client->pointing)
        return;
    client->pointing = false;
    Buffer *gone = begin(client, "pointer");
    writer_end(gone);
    relay(client, gone, gone);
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

bool pointers_point(Message *message, Error *err)
{
    Client *client = message->client;
    Buffer *plain = begin(client, "pointer");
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
    if (is_heeded(client)) {
        client->pointing = true;
        relay(client, plain, dragging);
    }
    return true;
}

typedef enum {
    SIGNAL_PING,
    SIGNAL_RULER,
    SIGNAL_VIEW,
} Signal;

static bool check_signal(const Message *message, Signal signal, Error *err)
{
    const json_t *body = message->body;
    bool has_place = json_object_get(body, "x");
    if (signal == SIGNAL_RULER)
        return has_place == (json_object_get(body, "x2") != NULL) ||
               fail(err, ERR_INVALID, "A ruler needs both of its ends, or neither.");
    if (!has_place)
        return fail(err, ERR_INVALID, "That signal needs \"x\" and \"y\".");
    if (signal == SIGNAL_PING)
        return true;
    bool has_size = json_number_value(json_object_get(body, "w")) >= 1 &&
                    json_number_value(json_object_get(body, "h")) >= 1;
    return members_check_player(message->client, err) &&
           (has_size || fail(err, ERR_INVALID, "A view needs \"w\" and \"h\" of 1 or more."));
}

bool pointers_signal(Message *message, Error *err)
{
    static const char *const names[] = { "ping", "ruler", "view", NULL };
    const Client *client = message->client;
    int signal = 0;
    if (!json_need_choice(message->body, "kind", names, &signal, err) ||
        !check_signal(message, (Signal)signal, err))
        return false;
    Buffer *out = begin(client, "signal");
    writer_text(out, "kind", names[signal]);
    if (!copy_pair(message->body, "x", "y", out, err) ||
        (signal == SIGNAL_RULER && !copy_pair(message->body, "x2", "y2", out, err)) ||
        (signal == SIGNAL_VIEW && !copy_pair(message->body, "w", "h", out, err)))
        return false;
    writer_end(out);
    if (is_heeded(client))
        relay(client, out, out);
    return true;
}
