/* Joining the cluster, keeping the lease, knowing the other nodes, and leaving. */
#include <stdlib.h>

#include "base/logbook.h"
#include "base/text.h"
#include "host/cluster/inside.h"
#include "host/restart.h"

enum { RENEWALS_PER_LEASE = 6 };

Peer *cluster_peer(const Cluster *cluster, int64_t node)
{
    for (size_t i = 0; i < cluster->peers.count; i++) {
        if (cluster->peers.items[i].node == node)
            return &cluster->peers.items[i];
    }
    return NULL;
}

static void met(void *context, int64_t node)
{
    Cluster *cluster = context;
    if (!cluster_peer(cluster, node))
        array_push(&cluster->peers, (Peer){ .node = node,
                                            .met_at = host_clock(cluster->host),
                                            .people = json_object(),
                                            .attendance = json_object() });
    census_tell_afresh(cluster, node);
}

static void forgotten(void *context, int64_t node)
{
    Cluster *cluster = context;
    Peer *peer = cluster_peer(cluster, node);
    census_forget(cluster, peer);
    json_decref(peer->people);
    json_decref(peer->attendance);
    *peer = cluster->peers.items[--cluster->peers.count];
}

static bool is_among(const Nodes *nodes, int64_t node)
{
    for (size_t i = 0; i < nodes->count; i++) {
        if (nodes->items[i] == node)
            return true;
    }
    return false;
}

/* A node that greeted us while the list was being read may be too new to be in it. */
static void follow_members(Cluster *cluster)
{
    const Renewal *renewal = &cluster->renewal;
    for (size_t i = cluster->peers.count; i-- > 0;) {
        const Peer *peer = &cluster->peers.items[i];
        if (peer->met_at < renewal->begun_at && !is_among(&renewal->members, peer->node))
            mesh_forget(cluster->mesh, peer->node);
    }
    for (size_t i = 0; i < renewal->members.count; i++)
        mesh_meet(cluster->mesh, renewal->members.items[i]);
}

static void renew(Job *job, Db *db, Log *log)
{
    Cluster *cluster = OWNER_OF(job, Cluster, renewal.job);
    int64_t lease_ms = cluster->host->limits->lease_ms;
    nodes_renew(db, cluster->node, lease_ms);
    cluster->renewal.ousted = nodes_oust(db, cluster->node, lease_ms);
    nodes_list(db, &cluster->renewal.members);
}

/* An ousted node's tables have gone on without it, and the fence refuses all that it would write.
 * Nothing in its memory can be trusted, so it begins again as a new node. */
static void renewed(Job *job)
{
    Cluster *cluster = OWNER_OF(job, Cluster, renewal.job);
    Renewal *renewal = &cluster->renewal;
    renewal->is_under_way = false;
    if (job->failed)
        return;
    if (!is_among(&renewal->members, cluster->node)) {
        logbook_note(LEVEL_ERROR, "lease_lost", NOTE_INT("node", cluster->node));
        if (cluster->host->stopping)
            _Exit(EXIT_FAILURE);
        restart_process();
    }
    if (renewal->ousted)
        logbook_note(LEVEL_WARNING, "node_ousted", NOTE_INT("node", renewal->ousted));
    follow_members(cluster);
}

/* From the loop, so that a node whose loop is stuck loses its lease. */
static void begin_renewal(uv_timer_t *renewer)
{
    Cluster *cluster = renewer->data;
    Renewal *renewal = &cluster->renewal;
    if (renewal->is_under_way)
        return;
    renewal->is_under_way = true;
    renewal->begun_at = host_clock(cluster->host);
    store_submit(cluster->lease_store, &renewal->job);
}

static void take_epoch(Db *db, void *cluster)
{
    ((Cluster *)cluster)->node = nodes_next_epoch(db);
}

static void enrol(Db *db, void *context)
{
    Cluster *cluster = context;
    nodes_join(db, cluster->node);
    nodes_list(db, &cluster->renewal.members);
}

static bool transact(Cluster *cluster, Db *db, DbWork *work, Error *err)
{
    return db_transact(db, work, cluster) == DB_COMMITTED ||
           fail(err, ERR_UNAVAILABLE, "cannot join the cluster: %s", db_problem(db));
}

static bool start_mesh(Cluster *cluster, Error *err)
{
    static const MeshEvents events = { .met = met,
                                       .told = bulletins_hear,
                                       .missed = bulletins_make_up_for_loss,
                                       .forgotten = forgotten,
                                       .called = routing_answer_call };
    Host *host = cluster->host;
    char digest[DIGEST_SIZE];
    secrets_hash_token(host->salt, digest);
    text_copy(cluster->site, sizeof cluster->site, digest);
    MeshSetup setup = { host->settings->bus, cluster->site, cluster->node, &events, cluster };
    cluster->mesh = mesh_start(host->loop, &setup, err);
    return cluster->mesh;
}

static void ignore_commit(void *context, Ticket ticket)
{
}

bool cluster_join(Host *host, Error *err)
{
    if (!host->settings->bus)
        return true;
    Cluster *cluster = host->cluster = memory_new(sizeof *cluster);
    cluster->host = host;
    Db *db = db_open(host->settings->database, err);
    /* It listens before it is listed, or the others' first words to it would be lost. */
    if (db && transact(cluster, db, take_epoch, err) && start_mesh(cluster, err) &&
        transact(cluster, db, enrol, err)) {
        cluster->lease_store = store_start(host->loop, db, ignore_commit, NULL);
        return true;
    }
    if (cluster->mesh)
        mesh_stop(cluster->mesh);
    db_close(db);
    cluster_close(host);
    return false;
}

void cluster_start(Host *host)
{
    Cluster *cluster = host->cluster;
    if (!cluster)
        return;
    store_fence(host->store, cluster->node);
    uv_update_time(host->loop);
    follow_members(cluster);
    logbook_note(LEVEL_INFO, "cluster_joined", NOTE_INT("node", cluster->node),
                 NOTE_INT("others", (int64_t)cluster->peers.count));
    cluster->renewal.job = (Job){ .work = renew, .done = renewed };
    uv_timer_init(host->loop, &cluster->renewer);
    cluster->renewer.data = cluster;
    uv_timer_start(&cluster->renewer, begin_renewal, 0,
                   (uint64_t)host->limits->lease_ms / RENEWALS_PER_LEASE + 1);
}

void cluster_tick(Host *host)
{
    if (!host->cluster)
        return;
    census_tell_attendance(host->cluster);
    routing_follow_desks(host->cluster);
}

void cluster_begin_leaving(Host *host)
{
    if (host->cluster)
        bulletins_send(host->cluster, 0, BULLETIN_LEAVING, json_object());
}

void cluster_hang_up(Host *host)
{
    if (host->cluster)
        mesh_close_channels(host->cluster->mesh);
}

static void leave(Job *job, Db *db, Log *log)
{
    nodes_leave(db, OWNER_OF(job, Cluster, farewell)->node);
}

static void left(Job *job)
{
}

bool cluster_has_left(Host *host)
{
    Cluster *cluster = host->cluster;
    if (cluster && !cluster->farewell.work && store_is_idle(cluster->lease_store)) {
        uv_timer_stop(&cluster->renewer);
        cluster->farewell = (Job){ .work = leave, .done = left };
        store_submit(cluster->lease_store, &cluster->farewell);
    }
    return !cluster || store_is_idle(cluster->lease_store);
}

void cluster_stop(Host *host)
{
    Cluster *cluster = host->cluster;
    if (!cluster)
        return;
    mesh_stop(cluster->mesh);
    store_stop(cluster->lease_store);
    uv_close((uv_handle_t *)&cluster->renewer, NULL);
}

void cluster_close(Host *host)
{
    Cluster *cluster = host->cluster;
    if (!cluster)
        return;
    free(cluster->peers.items);
    free(cluster->renewal.members.items);
    buffer_free(&cluster->outgoing.committing);
    buffer_free(&cluster->outgoing.waiting);
    free(cluster);
    host->cluster = NULL;
}

int64_t cluster_node(const Host *host)
{
    return host->cluster ? host->cluster->node : 0;
}

bool cluster_reaches(const Host *host, int64_t node)
{
    return host->cluster && mesh_reaches(host->cluster->mesh, node);
}

int64_t cluster_peers_reached(const Host *host)
{
    const Cluster *cluster = host->cluster;
    int64_t reached = 0;
    for (size_t i = 0; cluster && i < cluster->peers.count; i++)
        reached += mesh_reaches(cluster->mesh, cluster->peers.items[i].node);
    return reached;
}

int64_t cluster_channels(const Host *host)
{
    return host->cluster ? mesh_channels(host->cluster->mesh) : 0;
}
