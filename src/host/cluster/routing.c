/* Which node serves a request or a socket. A wrong choice costs only another try, because it is
 * loading a table that claims it.
 *
 * What a person has only in memory (drafts being checked, playtests and imports) is at one node,
 * their desk, and so are their drafts' tables. */
#include <stdlib.h>

#include "base/frames.h"
#include "base/text.h"
#include "host/cluster/inside.h"
#include "host/tables/table.h"
#include "host/transfer.h"
#include "net/forward.h"
#include "net/splice.h"
#include "store/drafts.h"

/* The numbers are sent. A greeting is one of these, and then frames. */
typedef enum {
    GREETING_REQUEST, /* the client's address */
    GREETING_SOCKET,  /* the session's digest, the table's code, and the socket's early bytes */
} GreetingKind;

/* Each is the start of a path. */
static const char *const at_desk[] = { "/api/drafts", "/api/lab", "/api/imports", NULL };
static const char *const of_games[] = { "/api/games", "/api/packs", "/api/publications", "/api/lab",
                                        NULL };

/* SplitMix64's mixer. Every node must work out the same. */
static uint64_t affinity(int64_t key, int64_t node)
{
    uint64_t mixed = (uint64_t)key * 0x9e3779b97f4a7c15U + (uint64_t)node * 0xd1b54a32d192ed03U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

static bool is_serving(const Cluster *cluster, int64_t node)
{
    const Peer *peer = cluster_peer(cluster, node);
    return node == cluster->node ||
           (peer && !peer->is_leaving && mesh_reaches(cluster->mesh, node));
}

/* Rendezvous hashing: keys spread evenly, and few move when a node comes or goes. */
static int64_t choose_node(const Cluster *cluster, int64_t key)
{
    int64_t best = cluster->node;
    for (size_t i = 0; i < cluster->peers.count; i++) {
        int64_t node = cluster->peers.items[i].node;
        if (is_serving(cluster, node) && affinity(key, node) > affinity(key, best))
            best = node;
    }
    return best;
}

static int64_t desk_of(const Cluster *cluster, int64_t account)
{
    return choose_node(cluster, -account);
}

/* 0 while its owner is out of reach. Any node can say that there is no such table. */
static int64_t node_for(const Cluster *cluster, Whereabouts found)
{
    if (found.owner)
        return is_serving(cluster, found.owner) ? found.owner : 0;
    if (!found.table)
        return cluster->node;
    return found.is_of_draft ? desk_of(cluster, found.host) : choose_node(cluster, found.table);
}

void routing_follow_desks(Cluster *cluster)
{
    size_t cursor = 0;
    for (Table *table; (table = map_next(&cluster->host->tables, &cursor));) {
        if (table->state == TABLE_OPEN && drafts_number_in(table->row.pack) &&
            desk_of(cluster, table->row.host) != cluster->node)
            table_let_go(table);
    }
}

/* A call on its way to another node. */
typedef struct {
    Transfer transfer; /* begun only if the call takes a file */
    CallStep *start;
    bool takes_file;
    Whereabouts found;
    int64_t node;
} Passage;

static void free_passage(Call *call)
{
    free(call->state);
}

static void free_with_transfer(Transfer *transfer)
{
    free(OWNER_OF(transfer, Passage, transfer));
}

static bool refuse_as_moving(Call *call)
{
    return fail(&call->error, ERR_UNAVAILABLE,
                "That is moving to another server. Try again in a moment.");
}

static void forwarded(void *context, bool answered)
{
    Call *call = context;
    call_run(call, answered ? call_answered : refuse_as_moving);
}

static bool forward(Call *call)
{
    const Passage *passage = call->state;
    Cluster *cluster = call->host->cluster;
    if (!is_serving(cluster, passage->node))
        return refuse_as_moving(call);
    Buffer greeting = { 0 };
    frames_add_number(&greeting, GREETING_REQUEST);
    frames_add(&greeting, http_address(call->request));
    int file = passage->takes_file ? passage->transfer.file : -1;
    forward_request(cluster->mesh, passage->node, buffer_slice(&greeting),
                    &(Forwarding){ call->request, file, forwarded, call });
    buffer_free(&greeting);
    return call_wait(call, NULL);
}

/* The node that gets it applies the route's own limit. */
static bool receive_file(Call *call)
{
    const Limits *limits = call->host->limits;
    int64_t most = limits->import_bytes > limits->save_file_bytes ? limits->import_bytes
                                                                  : limits->save_file_bytes;
    transfer_of(call)->may_be_empty = true;
    return transfer_receive(transfer_of(call), "A file", most, forward);
}

static bool path_is_among(const Call *call, const char *const *starts)
{
    while (*starts && !text_starts_with(http_path(call->request), *starts))
        starts++;
    return *starts;
}

/* A game that was added at one node a moment ago can be played at any. */
static bool start_here(Call *call, CallStep *start)
{
    bool names_game = json_object_get(call->body, "game");
    return names_game || path_is_among(call, of_games) ? packs_refresh_for(call, start)
                                                       : start(call);
}

static bool go_to_node(Call *call)
{
    Passage *passage = call->state;
    if (passage->node == call->host->cluster->node) {
        CallStep *start = passage->start;
        free(passage);
        call->state = NULL;
        call->release = NULL;
        return start_here(call, start);
    }
    if (!passage->takes_file)
        return forward(call);
    return transfer_begin(call, &passage->transfer, free_with_transfer, receive_file);
}

static bool find_table(Call *call, Db *db)
{
    ((Passage *)call->state)->found = nodes_find_table(db, call->table_code);
    return true;
}

static bool go_to_table(Call *call)
{
    Passage *passage = call->state;
    passage->node = node_for(call->host->cluster, passage->found);
    return go_to_node(call);
}

bool cluster_place_call(Call *call, CallStep *start, bool takes_file)
{
    Host *host = call->host;
    if (!host->cluster || !call->session)
        return start(call);
    bool is_for_table = text_starts_with(http_path(call->request), "/api/tables/") &&
                        call->table_code[0] && !table_is_open_here(host, call->table_code);
    if (http_header(call->request, FORWARDED_HEADER) ||
        (!is_for_table && !path_is_among(call, at_desk)))
        return start_here(call, start);

    Passage *passage = call->state = memory_new(sizeof *passage);
    call->release = free_passage;
    passage->start = start;
    passage->takes_file = takes_file;
    if (is_for_table)
        return call_store(call, find_table, go_to_table);
    passage->node = desk_of(host->cluster, call->me.id);
    return go_to_node(call);
}

/* A socket whose table is being looked for. */
typedef struct {
    Job job;
    Host *host;
    Arrival arrival; /* with its own copy of the early bytes */
    Whereabouts found;
} Seeking;

static void join_to(Cluster *cluster, int64_t node, const Arrival *arrival)
{
    Buffer greeting = { 0 };
    frames_add_number(&greeting, GREETING_SOCKET);
    frames_add(&greeting, slice_of(arrival->session_digest));
    frames_add(&greeting, slice_of(arrival->table_code));
    frames_add(&greeting, arrival->early);
    Splice *splice = splice_new(cluster->host->loop, arrival->connection);
    splice_start(splice,
                 mesh_call(cluster->mesh, node, buffer_slice(&greeting), &splice_events, splice));
    buffer_free(&greeting);
}

static void seek_table(Job *job, Db *db, Log *log)
{
    Seeking *seeking = OWNER_OF(job, Seeking, job);
    seeking->found = nodes_find_table(db, seeking->arrival.table_code);
}

static void table_sought(Job *job)
{
    Seeking *seeking = OWNER_OF(job, Seeking, job);
    Host *host = seeking->host;
    int64_t node = job->failed || host->stopping ? 0 : node_for(host->cluster, seeking->found);
    if (!node)
        client_dismiss(client_open(host, &seeking->arrival), "shutdown", TABLE_IS_MOVING);
    else if (node == host->cluster->node)
        client_open(host, &seeking->arrival);
    else
        join_to(host->cluster, node, &seeking->arrival);
    free((char *)seeking->arrival.early.data);
    free(seeking);
}

void cluster_place_socket(Host *host, const Arrival *arrival)
{
    const char *code = arrival->table_code;
    if (!host->cluster || host->stopping || !code[0] || table_is_open_here(host, code)) {
        client_open(host, arrival);
        return;
    }
    Seeking *seeking = memory_new(sizeof *seeking);
    *seeking = (Seeking){ { seek_table, table_sought }, host, *arrival };
    seeking->arrival.early.data = memory_copy(arrival->early.data, arrival->early.size);
    store_submit(host->store, &seeking->job);
}

static bool take_text(Slice *rest, char *text, size_t size)
{
    Slice bytes;
    if (!frames_take(rest, &bytes) || bytes.size >= size)
        return false;
    memcpy(text, bytes.data, bytes.size);
    text[bytes.size] = '\0';
    return true;
}

static bool read_arrival(Slice rest, Arrival *arrival)
{
    return take_text(&rest, arrival->session_digest, sizeof arrival->session_digest) &&
           take_text(&rest, arrival->table_code, sizeof arrival->table_code) &&
           frames_take(&rest, &arrival->early);
}

void routing_answer_call(void *cluster, Channel *channel, Slice greeting)
{
    Host *host = ((Cluster *)cluster)->host;
    uint32_t kind = UINT32_MAX;
    frames_take_number(&greeting, &kind);
    Slice address;
    Arrival arrival = { 0 };
    bool is_request = kind == GREETING_REQUEST && frames_take(&greeting, &address);
    bool is_socket = kind == GREETING_SOCKET && read_arrival(greeting, &arrival);
    if (host->stopping || (!is_request && !is_socket)) {
        channel_close(channel);
        return;
    }
    int socket = splice_to_new_socket(host->loop, channel);
    if (socket >= 0 && is_request) {
        http_adopt(host->http, socket, address);
    } else if (socket >= 0) {
        arrival.connection = http_adopt_upgraded(host->http, socket);
        client_open(host, &arrival);
    }
}
