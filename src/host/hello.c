/* A socket's first message: checks the protocol and the session, then sends it on to its room. */
#include <stdlib.h>

#include "base/text.h"
#include "host/messages.h"
#include "host/people/users.h"
#include "host/tables/table.h"

enum { HELLO_WITHIN_MS = 10000 };

typedef struct {
    Job job;
    Host *host;
    Reply reply;
    char digest[DIGEST_SIZE];
    int64_t session;
    Account account;
} SessionCheck;

static void find_session(Job *job, Db *db, Log *log)
{
    SessionCheck *check = OWNER_OF(job, SessionCheck, job);
    check->session = sessions_find(db, check->digest, host_time(), &check->account);
}

static void send_on(Client *client, const SessionCheck *check)
{
    Error err;
    client->session = check->session;
    if (check->job.failed)
        client_dismiss(client, "fault", NO_DATABASE);
    else if (!check->session)
        client_dismiss(client, "signed_out", "You are not signed in.");
    else if (!host_count_read(client->host, check->account.id, &err))
        client_dismiss(client, "too_fast", err.message);
    else if (!users_add_client(client, &check->account, &err))
        client_dismiss(client, "limit", err.message);
    else if (client->table_code[0])
        door_arrive(client);
    else
        users_enter_lobby(client);
}

static void session_found(Job *job)
{
    SessionCheck *check = OWNER_OF(job, SessionCheck, job);
    Client *client = client_find(check->host, check->reply.client);
    if (client)
        send_on(client, check);
    reply_done(check->host, check->reply);
    free(check);
}

bool hello_receive(Message *message, Error *err)
{
    Client *client = message->client;
    if (client->state != CLIENT_NEW)
        return fail(err, ERR_INVALID, "You have said hello already.");
    int64_t protocol = 0;
    int64_t seat = NO_SEAT;
    const char *invitation = "";
    bool watching = json_is_null(json_object_get(message->body, "seat"));
    if (!json_need_int(message->body, "protocol", 1, INT32_MAX, &protocol, err) ||
        !json_may_int(message->body, "client", 0, JSON_SAFE_INT, &client->number, err) ||
        (!watching && !json_may_int(message->body, "seat", 0, SEATS_MAX - 1, &seat, err)) ||
        !json_may_text(message->body, "invitation", &invitation, err))
        return false;
    if (protocol > PROTOCOL_VERSION) {
        client_dismiss(client, "protocol",
                       "This server is older than your client. Reload the page.");
        return true;
    }
    text_copy(client->invitation, sizeof client->invitation, invitation);
    client->sitting = watching ? OBSERVER : (Viewer)seat;
    client->state = CLIENT_WAITING;

    SessionCheck *check = memory_new(sizeof *check);
    check->job = (Job){ .work = find_session, .done = session_found };
    check->host = client->host;
    check->reply = message_defer(message);
    memcpy(check->digest, client->session_digest, sizeof check->digest);
    store_submit(client->host->store, &check->job);
    return true;
}

void hello_dismiss_silent(Host *host)
{
    Client *next = NULL;
    for (Client *client = TAILQ_FIRST(&host->porch.clients); client; client = next) {
        next = TAILQ_NEXT(client, in_room);
        if (client->state == CLIENT_NEW && host_clock(host) - client->opened_at > HELLO_WITHIN_MS)
            client_dismiss(client, "limit", "A socket must begin with hello.");
    }
}
