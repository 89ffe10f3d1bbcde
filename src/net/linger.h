/* Closing a socket that has bytes unread resets it, and the client may then never see the answer
 * that refused them. So such a socket is kept a little longer, and what comes is thrown away. */
#pragma once

#include <sys/queue.h>
#include <uv.h>

/* Zero is empty. */
typedef struct {
    LIST_HEAD(, Lingerer) sockets;
    int count;
} Lingering;

/* Keeps a copy of `socket`, unless too many linger already. */
void linger_add(Lingering *lingering, uv_loop_t *loop, int socket);

/* They are freed as the loop runs on. */
void linger_close_all(Lingering *lingering);
