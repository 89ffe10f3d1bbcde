/* What the parts of a running server share. What changes in it belongs to the event loop's thread.
 */
#pragma once

#include <sys/queue.h>

#include "base/json.h"
#include "base/map.h"
#include "host/catalog.h"
#include "host/chores.h"
#include "host/settings.h"
#include "host/throttle.h"
#include "net/listener.h"
#include "net/websocket.h"
#include "store/picture_folder.h"
#include "store/tables.h"
#include "worker/rules.h"

enum { PROTOCOL_VERSION = 1 };

enum {
    CHECKS_PER_MINUTE = 20,
    EXPORTS_AT_ONCE = 4,
};

/* Then a version, a slash and the path of a picture. */
#define PACK_FILES_PATH "/packs/"

#define NO_DATABASE "The server could not use its database."

/* A page of chat or of the log ends at either. */
enum {
    PAGE_LINES = 100,
    PAGE_BYTES = 128 * 1024,
};

typedef struct Client Client;
typedef struct Cluster Cluster;
typedef struct Games Games;
typedef struct Lab Lab;
typedef struct Table Table;
typedef struct Member Member;
typedef struct Referee Referee;
typedef struct Workshop Workshop;

/* The sockets that hear the same things. */
typedef struct {
    TAILQ_HEAD(, Client) clients;
    int64_t count;
    /* The last batch that holds a change to this room. Whatever is sent to its clients waits for
     * that, so nobody hears of anything before it is on disk. */
    Ticket ticket;
} Room;

typedef enum {
    THROTTLE_ATTEMPTS,   /* by address, and by name */
    THROTTLE_SIGN_UPS,   /* by address */
    THROTTLE_CHAT,       /* by account */
    THROTTLE_READS,      /* by account */
    THROTTLE_CHECKS,     /* for updates, by account */
    THROTTLE_PUBLISHING, /* by account */
    THROTTLES,
} ThrottleKind;

typedef struct {
    uv_loop_t *loop;
    const Settings *settings;
    const Limits *limits;
    Catalog *catalog;
    Cluster *cluster; /* NULL on a server that is alone */
    Games *games;
    Lab *lab;
    Workshop *workshop;
    Store *store;
    PictureFolder pictures;
    Chores chores;
    Chores picture_fetches; /* apart, so that no picture waits for an upload */
    RulesPool *workers;
    const Listener *listener;
    Http *http;
    Sockets *sockets;
    char salt[DIGEST_SIZE];
    Account bots[BOT_ACCOUNTS];

    Room porch; /* sockets that have not yet been let in anywhere */
    Room lobby;
    Map clients; /* by id */
    Map users;   /* those online, by account id */
    Map tables;  /* those in memory, by code */
    Map shelves; /* of the lasting store, for those tables */
    int64_t last_client_id;
    bool tables_changed; /* since the lobby was last told */
    bool tables_changed_elsewhere;

    Throttle throttles[THROTTLES];
    int hashes_waiting;
    int64_t transfers;
    Map uploaders;                      /* those with transfers, by account id */
    LIST_HEAD(, Importing) imports;     /* those under way */
    int64_t exporters[EXPORTS_AT_ONCE]; /* the accounts whose drafts are going out; else 0 */
    int64_t actions;
    int64_t started_at; /* as host_time gives it */
    bool stopping;
    Buffer scratch[2];  /* for building messages */
    json_t *spent_body; /* the last message's, to parse the next one over */
} Host;

void host_init_throttles(Host *host);
bool host_take(Host *host, ThrottleKind kind, Slice key);

/* Counts a read of the store, which every table's commits would have to wait behind. */
bool host_count_read(Host *host, int64_t account, Error *err);

/* Milliseconds since 1970. */
int64_t host_time(void);

/* Milliseconds on a clock that never jumps. */
static inline uint64_t host_clock(const Host *host)
{
    return uv_now(host->loop);
}
