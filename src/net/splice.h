/* Joins a socket to a channel, so that each gets what the other brings, until either ends. */
#pragma once

#include "net/channel.h"
#include "net/http.h"

typedef struct Splice Splice;

/* For mesh_call and channel_accept, with a Splice as the owner. */
extern const ChannelEvents splice_events;

/* Takes the connection, and frees itself once that has been closed. */
Splice *splice_new(uv_loop_t *loop, Upgraded connection);
void splice_start(Splice *splice, Channel *channel);

/* Accepts the channel, and returns a socket that is joined to it; or closes it and returns -1. */
int splice_to_new_socket(uv_loop_t *loop, Channel *channel);
