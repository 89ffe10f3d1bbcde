#include "net/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    LINGERING_MAX = 256,
    LINGER_MS = 30000,
    DISCARD_BYTES = 64 * 1024,
};

typedef struct Lingerer {
    Lingering *lingering;
    LIST_ENTRY(Lingerer) in_list;
    int socket;
    uv_poll_t poll;
    uv_timer_t timer;
    int open_handles;
} Lingerer;

static void handle_closed(uv_handle_t *handle)
{
    Lingerer *lingerer = handle->data;
    if (--lingerer->open_handles > 0)
        return;
    close(lingerer->socket);
    free(lingerer);
}

static void let_go(Lingerer *lingerer)
{
    LIST_REMOVE(lingerer, in_list);
    lingerer->lingering->count--;
    uv_close((uv_handle_t *)&lingerer->poll, handle_closed);
    uv_close((uv_handle_t *)&lingerer->timer, handle_closed);
}

static void discard(uv_poll_t *poll, int status, int events)
{
    Lingerer *lingerer = poll->data;
    char unwanted[DISCARD_BYTES];
    ssize_t size = recv(lingerer->socket, unwanted, sizeof unwanted, MSG_DONTWAIT);
    if (status < 0 || size == 0 || (size < 0 && errno != EAGAIN))
        let_go(lingerer);
}

static void give_up(uv_timer_t *timer)
{
    let_go(timer->data);
}

void linger_add(Lingering *lingering, uv_loop_t *loop, int socket)
{
    int copy = lingering->count < LINGERING_MAX ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy < 0)
        return;
    Lingerer *lingerer = memory_new(sizeof *lingerer);
    *lingerer = (Lingerer){ .lingering = lingering, .socket = copy, .open_handles = 2 };
    LIST_INSERT_HEAD(&lingering->sockets, lingerer, in_list);
    lingering->count++;
    uv_poll_init(loop, &lingerer->poll, copy);
    uv_timer_init(loop, &lingerer->timer);
    lingerer->poll.data = lingerer;
    lingerer->timer.data = lingerer;
    uv_poll_start(&lingerer->poll, UV_READABLE, discard);
    uv_timer_start(&lingerer->timer, give_up, LINGER_MS, 0);
}

void linger_close_all(Lingering *lingering)
{
    while (!LIST_EMPTY(&lingering->sockets))
        let_go(LIST_FIRST(&lingering->sockets));
}
