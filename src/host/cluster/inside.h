/* What the files of host/cluster/ share. */
#pragma once

#include "host/cluster/cluster.h"
#include "net/mesh.h"
#include "store/nodes.h"

/* Another node. */
typedef struct {
    int64_t node;
    uint64_t met_at;
    bool is_leaving;
    json_t *people;     /* those online there, by id */
    json_t *attendance; /* how many are at each of its tables, by code */
} Peer;

typedef struct {
    Job job;
    bool is_under_way;
    uint64_t begun_at;
    Nodes members;
    int64_t ousted;
} Renewal;

/* Frames of bulletins that wait for the disk. */
typedef struct {
    Job job;
    Buffer committing; /* those that the job is for */
    Buffer waiting;
} Outgoing;

struct Cluster {
    Host *host;
    int64_t node;
    char site[sizeof "0123abcd"];
    Mesh *mesh;
    ARRAY(Peer) peers;
    Outgoing outgoing;

    /* A store of its own, so that no long batch loses the lease, and no ousting holds up a move. */
    Store *lease_store;
    uv_timer_t renewer;
    Renewal renewal;
    Job farewell;
};

/* membership.c. A peer lasts until one is next met or forgotten. */
Peer *cluster_peer(const Cluster *cluster, int64_t node);

/* routing.c */
void routing_answer_call(void *cluster, Channel *channel, Slice greeting);
void routing_follow_desks(Cluster *cluster);

/* bulletins.c. bulletins_send takes `details`, and goes at once: to one node, or with 0 to all. */
void bulletins_send(Cluster *cluster, int64_t node, BulletinKind kind, json_t *details);
void bulletins_hear(void *context, int64_t node, Slice news);
void bulletins_make_up_for_loss(void *context, int64_t node);

/* census.c */
void census_tell_afresh(Cluster *cluster, int64_t node);
void census_tell_attendance(Cluster *cluster);
void census_forget(Cluster *cluster, Peer *peer);
void census_hear_person(Cluster *cluster, Peer *peer, json_t *person, bool online);
void census_hear_attendance(Cluster *cluster, Peer *peer, const char *code, int64_t present);

/* packs.c. Brings the added and published games to what the store has. The second ends a step. */
void packs_refresh(Host *host);
bool packs_refresh_for(Call *call, CallStep *then);
