/* One node's links to the others, over the bus. A link carries news and channels, in order, as one
 * message a turn of the loop. Messages are numbered, so a lost one is always noticed: the link's
 * channels then close at both ends. */
#pragma once

#include "net/channel.h"

enum { MESH_NEWS_BYTES_MAX = 256 * 1024 };

typedef struct Mesh Mesh;

/* These are called only from the loop, or from mesh_meet and mesh_forget. */
typedef struct {
    /* The node is new, or has lost some of our news: it must be told everything afresh. */
    void (*met)(void *context, int64_t node);
    void (*told)(void *context, int64_t node, Slice news);
    void (*missed)(void *context, int64_t node); /* some of its news has been lost */
    void (*forgotten)(void *context, int64_t node);

    /* Another node has opened a channel, which must be given to channel_accept or closed. */
    void (*called)(void *context, Channel *channel, Slice greeting);
} MeshEvents;

typedef struct {
    const char *urls;
    const char *site; /* a word, so that several sites can share a bus */
    int64_t self;
    const MeshEvents *events;
    void *context;
} MeshSetup;

Mesh *mesh_start(uv_loop_t *loop, const MeshSetup *setup, Error *err);
void mesh_stop(Mesh *mesh); /* it is freed as the loop runs on */

void mesh_meet(Mesh *mesh, int64_t node); /* unless it is known */
void mesh_forget(Mesh *mesh, int64_t node);

/* Whether the node has been heard from in the last few seconds. */
bool mesh_reaches(const Mesh *mesh, int64_t node);
int64_t mesh_channels(const Mesh *mesh);
void mesh_close_channels(Mesh *mesh);

void mesh_tell(Mesh *mesh, int64_t node, Slice news);
void mesh_tell_all(Mesh *mesh, Slice news);

/* Opens a channel to a node that it reaches. */
Channel *mesh_call(Mesh *mesh, int64_t node, Slice greeting, const ChannelEvents *events,
                   void *owner);
