/* One open socket, and the ways of sending to it. Work that outlasts a message names its client by
 * id, since the socket may close meanwhile. */
#pragma once

#include "game/parts.h"
#include "host/secrets.h"

typedef struct User User;
typedef struct Hold Hold;
typedef struct Replay Replay;

typedef enum {
    CLIENT_NEW,     /* has not said hello */
    CLIENT_WAITING, /* for its session to be checked, its table to load, or the host to answer */
    CLIENT_IN,
    CLIENT_GONE, /* dismissed; the socket is closing */
} ClientState;

typedef struct {
    int64_t number; /* at its table, counted up with each joining; 0 unless it has joined */
    bool muted;
    Bucket joins;
    Bucket signalled;
} Voice;

struct Client {
    int64_t id;
    Host *host;
    WebSocket *socket;
    ClientState state;
    uint64_t opened_at;
    Bucket messages;
    int flood; /* messages refused since one was last within the rate */
    Room *room;
    TAILQ_ENTRY(Client) in_room;

    char session_digest[DIGEST_SIZE];
    int64_t session;
    User *user; /* NULL until the session has been checked */
    LIST_ENTRY(Client) of_user;

    /* For a table's socket. */
    char table_code[CODE_SIZE];
    char invitation[TOKEN_SIZE];
    int64_t number; /* the `client` of its hello, or -1 */
    Table *table;
    bool knocked;
    Member *member;
    Viewer sitting; /* the seat that it has asked for, or NO_SEAT; see seating_viewer */
    Bucket sittings;
    Replay *replay;
    bool viewing; /* has had a view as `viewer`, and so gets updates */
    Viewer viewer;
    Audience told_turn;  /* its seats that it has been told the game waits for */
    Bucket whole_tables; /* views and saves asked for */
    bool has_console;
    int64_t console_seen; /* how many of its lines */
    bool pointing;
    Hold *holds;
    size_t hold_count;
    Audience holds_audience; /* who can see any of them */
    uint64_t held_at;
    Voice voice;
};

extern const SocketEvents client_events;

/* A socket that has just been upgraded, here or at another node. */
typedef struct {
    Upgraded connection;
    Slice early; /* what came after its request */
    char session_digest[DIGEST_SIZE];
    char table_code[CODE_SIZE]; /* "" for the lobby */
} Arrival;

Client *client_open(Host *host, const Arrival *arrival);

/* An HttpUpgraded whose context is the Host. */
void client_accept(void *host, const HttpRequest *request, Upgraded connection, Slice early);

/* NULL once it has gone. */
Client *client_find(const Host *host, int64_t id);

void client_move(Client *client, Room *room);

/* Takes the message. The caller frees the buffer. */
Buffer client_text_of(json_t *message);

void client_send(Client *client, Slice text);
void client_send_json(Client *client, json_t *message); /* takes the message */

/* Says `bye` and closes. The client leaves its room at once. */
void client_dismiss(Client *client, const char *code, const char *message);

void room_init(Room *room);
void room_send_json(Room *room, json_t *message); /* takes the message */
void room_dismiss(Room *room, const char *code, const char *message);

/* Who is owed an answer. `ref` and `n` are negative when the message had none. */
typedef struct {
    int64_t client;
    int64_t ref;
    int64_t n;
} Reply;

/* For what a client is sent without having asked. */
static inline Reply reply_to_nothing(const Client *client)
{
    return (Reply){ client->id, -1, -1 };
}

/* Sends `done` if there is a `ref`. */
void reply_done(const Host *host, Reply reply);
void reply_error(const Host *host, Reply reply, const Error *err);

/* Sends `message`, which it takes, and then `done`. */
void reply_with(const Host *host, Reply reply, json_t *message);

/* True, having told the client, when the store could not do the job. */
bool reply_if_failed(const Host *host, Reply reply, const Job *job);
