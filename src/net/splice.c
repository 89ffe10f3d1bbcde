#include "net/splice.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    LINGER_MS = 2000,
    STALL_MS = 60000,
};

struct Splice {
    Upgraded connection;
    Channel *channel; /* NULL once it has closed */
    uv_poll_t poll;
    uv_timer_t patience;
    int open_handles;
    int watched; /* the poll's events */
    Buffer unwritten;
};

static void handle_closed(uv_handle_t *handle)
{
    Splice *splice = handle->data;
    if (--splice->open_handles > 0)
        return;
    http_close_upgraded(splice->connection);
    buffer_free(&splice->unwritten);
    free(splice);
}

static void end(Splice *splice)
{
    if (splice->channel)
        channel_close(splice->channel);
    uv_close((uv_handle_t *)&splice->poll, handle_closed);
    uv_close((uv_handle_t *)&splice->patience, handle_closed);
}

static void give_up(uv_timer_t *patience)
{
    end(patience->data);
}

static void polled(uv_poll_t *poll, int status, int events);

static void watch(Splice *splice)
{
    bool may_read = !splice->channel || channel_has_room(splice->channel);
    int events = (may_read ? UV_READABLE : 0) | (splice->unwritten.size > 0 ? UV_WRITABLE : 0);
    if (events != splice->watched)
        uv_poll_start(&splice->poll, events, polled);
    splice->watched = events;
    if (!may_read && !uv_is_active((uv_handle_t *)&splice->patience))
        uv_timer_start(&splice->patience, give_up, STALL_MS, 0);
}

/* Returns how much is done with. What a broken socket refuses is dropped, and reading goes on,
 * since its last words may still be there. */
static size_t write_some(Splice *splice, Slice bytes)
{
    ssize_t sent = send(splice->connection.socket, bytes.data, bytes.size, MSG_NOSIGNAL);
    size_t done = sent >= 0 ? (size_t)sent : errno == EAGAIN || errno == EINTR ? 0 : bytes.size;
    if (splice->channel)
        channel_note_used(splice->channel, done);
    return done;
}

static void write_unwritten(Splice *splice)
{
    Buffer *unwritten = &splice->unwritten;
    if (unwritten->size > 0) {
        size_t done = write_some(splice, buffer_slice(unwritten));
        unwritten->size -= done;
        memmove(unwritten->data, unwritten->data + done, unwritten->size);
    }
    if (unwritten->size > 0)
        return;
    buffer_free(unwritten);
    if (!splice->channel)
        shutdown(splice->connection.socket, SHUT_WR);
}

/* False once the socket has ended. */
static bool read_some(Splice *splice)
{
    char part[CHANNEL_PART_BYTES_MAX];
    ssize_t size = recv(splice->connection.socket, part, sizeof part, 0);
    if (size > 0 && splice->channel)
        channel_send(splice->channel, (Slice){ part, (size_t)size });
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static void polled(uv_poll_t *poll, int status, int events)
{
    Splice *splice = poll->data;
    if (events & UV_WRITABLE)
        write_unwritten(splice);
    bool is_open = !(status < 0 || (events & UV_READABLE)) || read_some(splice);
    if (is_open && status >= 0)
        watch(splice);
    else
        end(splice);
}

static void received(void *owner, Slice bytes)
{
    Splice *splice = owner;
    size_t done = splice->unwritten.size > 0 ? 0 : write_some(splice, bytes);
    buffer_add(&splice->unwritten, bytes.data + done, bytes.size - done);
    watch(splice);
}

static void has_room(void *owner)
{
    Splice *splice = owner;
    uv_timer_stop(&splice->patience);
    watch(splice);
}

/* Closing with bytes unread would reset the connection, so it waits a little for the other end. */
static void closed(void *owner)
{
    Splice *splice = owner;
    splice->channel = NULL;
    uv_timer_start(&splice->patience, give_up, LINGER_MS, 0);
    write_unwritten(splice);
    watch(splice);
}

const ChannelEvents splice_events = { received, has_room, closed };

Splice *splice_new(uv_loop_t *loop, Upgraded connection)
{
    Splice *splice = memory_new(sizeof *splice);
    *splice = (Splice){ .connection = connection, .open_handles = 2 };
    if (uv_poll_init_socket(loop, &splice->poll, connection.socket) != 0)
        abort(); /* out of memory: the socket is known to be open and unwatched */
    uv_timer_init(loop, &splice->patience);
    splice->poll.data = splice;
    splice->patience.data = splice;
    int yes = 1;
    setsockopt(connection.socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    return splice;
}

void splice_start(Splice *splice, Channel *channel)
{
    splice->channel = channel;
    watch(splice);
}

int splice_to_new_socket(uv_loop_t *loop, Channel *channel)
{
    int pair[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, pair) != 0) {
        channel_close(channel);
        return -1;
    }
    Splice *splice = splice_new(loop, (Upgraded){ .socket = pair[0] });
    channel_accept(channel, &splice_events, splice);
    splice_start(splice, channel);
    return pair[1];
}
