/* WebSockets on the event loop, framed by wslay. Each socket is written to at most once a turn of
 * the loop, because the kernel's send is most of the cost of a move. */
#pragma once

#include "net/http.h"

typedef struct Sockets Sockets;
typedef struct WebSocket WebSocket;

/* These are called only from the loop, never from inside a websocket_ function. */
typedef struct {
    void (*message)(void *owner, Slice text);
    void (*unusable)(void *owner, const Error *why); /* a message too large, or not text */
    void (*closed)(void *owner); /* the last call; the socket is freed after it */
} SocketEvents;

Sockets *sockets_new(uv_loop_t *loop, const Limits *limits, const SocketEvents *events);

/* Every socket must have closed. The set is freed as the loop runs on. */
void sockets_free(Sockets *sockets);

/* Lets out whatever was waiting for the gate to reach `gate`. */
void sockets_raise_gate(Sockets *sockets, int64_t gate);

/* Pings the quiet sockets and drops the dead. Call about once a second. */
void sockets_check(Sockets *sockets);

WebSocket *websocket_open(Sockets *sockets, Upgraded connection, Slice early, void *owner);

/* Queues a text message, to go after those before it and not before the gate reaches `until`.
 * A socket whose queue passes the limit is dropped. */
void websocket_send(WebSocket *socket, Slice text, int64_t until);

/* Sends what is queued and closes. No more messages are delivered. */
void websocket_close(WebSocket *socket);
