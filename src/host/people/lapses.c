#include "host/people/lapses.h"

#include <stdlib.h>

#include "host/people/users.h"

/* Every table's commit waits behind the checks, so a busy server takes longer to go round. */
enum {
    TICKS_PER_ROUND_MIN = 6,
    SOCKETS_PER_TICK = 16,
};

typedef struct {
    int64_t client;
    int64_t account;
    int64_t session;
    bool has_lapsed;
} Checked;

typedef struct {
    Job job;
    Host *host;
    ARRAY(Checked) sockets;
} Checking;

static void check(Job *job, Db *db, Log *log)
{
    Checking *checking = OWNER_OF(job, Checking, job);
    for (size_t i = 0; i < checking->sockets.count; i++) {
        Checked *each = &checking->sockets.items[i];
        each->has_lapsed = !sessions_still_admit(db, each->session, each->account);
    }
}

static void dismiss_lapsed(Job *job)
{
    Checking *checking = OWNER_OF(job, Checking, job);
    for (size_t i = 0; !job->failed && i < checking->sockets.count; i++) {
        const Checked *each = &checking->sockets.items[i];
        Client *client = each->has_lapsed ? client_find(checking->host, each->client) : NULL;
        if (client)
            client_dismiss(client, "signed_out", "You have been signed out.");
    }
    free(checking->sockets.items);
    free(checking);
}

void lapses_tick(Host *host, int64_t tick)
{
    Error why;
    if (!store_is_keeping_up(host->store, &why))
        return;
    int64_t round = TICKS_PER_ROUND_MIN + (int64_t)host->clients.count / SOCKETS_PER_TICK;
    Checking *checking = memory_new(sizeof *checking);
    *checking = (Checking){ { .work = check, .done = dismiss_lapsed }, host };
    size_t cursor = 0;
    for (const Client *client; (client = map_next(&host->clients, &cursor));) {
        if ((client->id + tick) % round == 0 && client->user && client->session)
            array_push(&checking->sockets,
                       (Checked){ client->id, client->user->account.id, client->session });
    }
    if (checking->sockets.count > 0)
        store_submit(host->store, &checking->job);
    else
        free(checking);
}
