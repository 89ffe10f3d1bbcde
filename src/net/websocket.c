#include "net/websocket.h"

#include <errno.h>
#include <inttypes.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <wslay/wslay.h>

#include "base/memory.h"
#include "net/frame_quick.h"
#include "net/outbox.h"

enum {
    PING_AFTER_MS = 15000,
    DROP_AFTER_MS = 45000,
    LINGER_MS = 2000,
    /* So that one flood cannot starve the other sockets. */
    READS_PER_TURN = 8,
    /* A message past the limit is skipped and refused; one this many times past it ends the socket.
     */
    OVERSIZE_TOLERATED = 64,
};

typedef TAILQ_HEAD(SocketQueue, WebSocket) SocketQueue;

struct Sockets {
    uv_loop_t *loop;
    const Limits *limits;
    const SocketEvents *events;
    uv_prepare_t before_waiting;
    int64_t gate;
    bool gate_has_risen; /* since the held sockets were last tried */
    LIST_HEAD(, WebSocket) all;
    SocketQueue to_write; /* may have bytes that can go now */
    SocketQueue held;     /* have bytes that wait for the gate */
};

struct WebSocket {
    /* What sending touches is kept together, in few cache lines. */
    Sockets *sockets;
    Upgraded connection;
    TAILQ_ENTRY(WebSocket) in_queue;
    SocketQueue *queue;
    uint64_t closing_since; /* 0 while open */
    bool dropped;
    bool awaits_writable;
    Outbox outbox;
    Buffer early;

    void *owner;
    uv_poll_t poll;
    wslay_event_context_ptr frames;
    LIST_ENTRY(WebSocket) in_all;
    int reads_left;
    uint64_t in_wslay;   /* bytes that it has been given, of frames that have not ended */
    uint64_t frame_size; /* of the one that it is reading */
    bool in_fragments;
    Buffer message;
    bool in_control_frame;
    bool too_large;
    uint64_t heard_at;
    bool pinged;
};

static void put_in_queue(WebSocket *socket, SocketQueue *queue)
{
    if (socket->queue == queue)
        return;
    if (socket->queue)
        TAILQ_REMOVE(socket->queue, socket, in_queue);
    if (queue)
        TAILQ_INSERT_TAIL(queue, socket, in_queue);
    socket->queue = queue;
}

static void free_socket(uv_handle_t *poll)
{
    WebSocket *socket = poll->data;
    LIST_REMOVE(socket, in_all);
    socket->sockets->events->closed(socket->owner);
    http_close_upgraded(socket->connection);
    wslay_event_context_free(socket->frames);
    buffer_free(&socket->early);
    buffer_free(&socket->message);
    buffer_free(&socket->outbox.bytes);
    free(socket);
}

static void drop(WebSocket *socket)
{
    if (socket->dropped)
        return;
    socket->dropped = true;
    put_in_queue(socket, NULL);
    uv_close((uv_handle_t *)&socket->poll, free_socket);
}

static ssize_t add_to_outbox(wslay_event_context_ptr frames, const uint8_t *data, size_t size,
                             int flags, void *socket)
{
    buffer_add(&((WebSocket *)socket)->outbox.bytes, data, size);
    return (ssize_t)size;
}

/* Arranges for what has just been added to the outbox to be sent. */
static void schedule(WebSocket *socket, int64_t until)
{
    Sockets *sockets = socket->sockets;
    if ((int64_t)outbox_unsent(&socket->outbox) > sockets->limits->queue_bytes) {
        drop(socket);
        return;
    }
    outbox_hold(&socket->outbox, until);
    if (until <= sockets->gate)
        put_in_queue(socket, &sockets->to_write);
    else if (!socket->queue)
        put_in_queue(socket, &sockets->held);
}

/* Moves the control frames that wslay has queued into the outbox. */
static void frame_queued(WebSocket *socket)
{
    if (wslay_event_send(socket->frames) != 0) {
        drop(socket);
        return;
    }
    schedule(socket, 0);
    if (!socket->closing_since && wslay_event_get_close_sent(socket->frames))
        socket->closing_since = uv_now(socket->sockets->loop);
}

static void send_ping(WebSocket *socket)
{
    struct wslay_event_msg ping = { .opcode = WSLAY_PING };
    if (!socket->dropped && wslay_event_queue_msg(socket->frames, &ping) == 0)
        frame_queued(socket);
}

/* A server's frames are not masked, so a header is all that they need. Going through wslay's queue
 * would add two allocations and a copy for every viewer of every move. */
static void add_text_frame(Buffer *out, Slice text)
{
    enum {
        FINAL = 0x80,
        SIZE_IN_2_BYTES = 126,
        SIZE_IN_8_BYTES = 127,
        HEADER_MAX = 10,
    };
    size_t size = text.size;
    int extra = size < SIZE_IN_2_BYTES ? 0 : size <= UINT16_MAX ? 2 : 8;
    char *at = buffer_room(out, HEADER_MAX + size);
    *at++ = (char)(FINAL | WSLAY_TEXT_FRAME);
    *at++ = (char)(extra == 0 ? size : extra == 2 ? SIZE_IN_2_BYTES : SIZE_IN_8_BYTES);
    while (extra-- > 0)
        *at++ = (char)((uint64_t)size >> (8 * extra));
    out->size = (size_t)(at - out->data);
    buffer_add_slice(out, text);
}

void websocket_send(WebSocket *socket, Slice text, int64_t until)
{
    if (socket->dropped || socket->closing_since)
        return;
    add_text_frame(&socket->outbox.bytes, text);
    schedule(socket, until);
}

void websocket_close(WebSocket *socket)
{
    if (!socket->dropped &&
        wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0)
        frame_queued(socket);
}

static size_t take_early(WebSocket *socket, uint8_t *into, size_t room)
{
    size_t size = socket->early.size < room ? socket->early.size : room;
    memcpy(into, socket->early.data, size);
    socket->early.size -= size;
    memmove(socket->early.data, socket->early.data + size, socket->early.size);
    return size;
}

/* Returns 0 when there is no more for this turn, and -1 when there never will be. */
static ssize_t receive(WebSocket *socket, uint8_t *into, size_t room)
{
    if (socket->early.size > 0)
        return (ssize_t)take_early(socket, into, room);
    if (socket->reads_left-- <= 0)
        return 0;
    ssize_t size = recv(socket->connection.socket, into, room, 0);
    /* A short read has emptied the socket, and asking again would only cost a system call. */
    if (size < (ssize_t)room)
        socket->reads_left = 0;
    if (size > 0)
        return size;
    return size < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

static bool is_listened_to(const WebSocket *socket)
{
    return !socket->closing_since && !socket->dropped;
}

/* Delivers the plain messages at the front, unless wslay is in the middle of something. Returns how
 * many bytes are left for it. */
static size_t deliver_plain(WebSocket *socket, uint8_t *bytes, size_t size)
{
    const Sockets *sockets = socket->sockets;
    size_t taken = 0;
    bool may_take = socket->in_wslay == 0 && !socket->in_fragments &&
                    sockets->limits->message_bytes >= FRAME_QUICK_TEXT_MAX;
    while (may_take && is_listened_to(socket)) {
        Slice text;
        size_t frame_size = frame_quick_text(bytes + taken, size - taken, &text);
        if (frame_size == 0)
            break;
        sockets->events->message(socket->owner, text);
        taken += frame_size;
    }
    memmove(bytes, bytes + taken, size - taken);
    return size - taken;
}

static ssize_t read_bytes(wslay_event_context_ptr frames, uint8_t *into, size_t room, int flags,
                          void *context)
{
    WebSocket *socket = context;
    ssize_t size = 0;
    while ((size = receive(socket, into, room)) > 0) {
        size = (ssize_t)deliver_plain(socket, into, (size_t)size);
        socket->in_wslay += (size_t)size;
        if (size > 0)
            return size;
    }
    wslay_event_set_error(frames, size < 0 ? WSLAY_ERR_CALLBACK_FAILURE : WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static void frame_started(wslay_event_context_ptr frames,
                          const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    WebSocket *socket = context;
    socket->frame_size = frame_size_of(frame->payload_length);
    socket->in_control_frame = wslay_is_ctrl_frame(frame->opcode);
    if (!socket->in_control_frame)
        socket->in_fragments = !frame->fin;
}

static void frame_ended(wslay_event_context_ptr frames, void *context)
{
    WebSocket *socket = context;
    socket->in_wslay -= socket->frame_size;
}

static void chunk_arrived(wslay_event_context_ptr frames,
                          const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context)
{
    WebSocket *socket = context;
    if (socket->in_control_frame)
        return;
    int64_t size = (int64_t)(socket->message.size + chunk->data_length);
    socket->too_large |= size > socket->sockets->limits->message_bytes;
    if (!socket->too_large)
        buffer_add(&socket->message, chunk->data, chunk->data_length);
}

static void deliver(WebSocket *socket, bool is_text)
{
    const Sockets *sockets = socket->sockets;
    if (is_text && !socket->too_large) {
        sockets->events->message(socket->owner, buffer_slice(&socket->message));
        return;
    }
    Error err;
    if (socket->too_large)
        error_set(&err, ERR_LIMIT, "A message may be at most %" PRId64 " bytes.",
                  sockets->limits->message_bytes);
    else
        error_set(&err, ERR_INVALID, "Messages must be JSON in text frames.");
    sockets->events->unusable(socket->owner, &err);
}

static void message_ended(wslay_event_context_ptr frames,
                          const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    WebSocket *socket = context;
    if (wslay_is_ctrl_frame(message->opcode))
        return;
    if (is_listened_to(socket))
        deliver(socket, message->opcode == WSLAY_TEXT_FRAME);
    buffer_clear(&socket->message);
    socket->too_large = false;
}

/* Closing with bytes unread would reset the connection, and the peer could lose our last words. */
static void discard_input(WebSocket *socket)
{
    char ignored[16 * 1024];
    ssize_t size = recv(socket->connection.socket, ignored, sizeof ignored, 0);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        drop(socket);
}

static void read_messages(WebSocket *socket)
{
    if (socket->closing_since) {
        discard_input(socket);
        return;
    }
    socket->heard_at = uv_now(socket->sockets->loop);
    socket->pinged = false;
    socket->reads_left = READS_PER_TURN;
    if (wslay_event_recv(socket->frames) != 0)
        drop(socket);
    else if (!socket->dropped && wslay_event_want_write(socket->frames))
        frame_queued(socket);
}

static void polled(uv_poll_t *poll, int status, int events)
{
    WebSocket *socket = poll->data;
    if (status < 0) {
        drop(socket);
        return;
    }
    if (events & UV_WRITABLE)
        put_in_queue(socket, &socket->sockets->to_write);
    if ((events & UV_READABLE) || socket->early.size > 0)
        read_messages(socket);
}

static void await_writable(WebSocket *socket, bool wanted)
{
    if (socket->awaits_writable != wanted)
        uv_poll_start(&socket->poll, UV_READABLE | (wanted ? UV_WRITABLE : 0), polled);
    socket->awaits_writable = wanted;
}

static void write_ready(WebSocket *socket)
{
    Outbox *outbox = &socket->outbox;
    Slice ready = outbox_ready(outbox, socket->sockets->gate);
    ssize_t sent =
        ready.size ? send(socket->connection.socket, ready.data, ready.size, MSG_NOSIGNAL) : 0;
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        drop(socket);
        return;
    }
    outbox_note_sent(outbox, sent > 0 ? (size_t)sent : 0);
    await_writable(socket, sent < (ssize_t)ready.size || socket->early.size > 0);
    put_in_queue(socket, outbox->hold_count > 0 ? &socket->sockets->held : NULL);
    if (socket->closing_since && outbox_unsent(outbox) == 0)
        shutdown(socket->connection.socket, SHUT_WR);
}

static void write_each(SocketQueue *queue)
{
    for (WebSocket *socket = TAILQ_FIRST(queue), *next = NULL; socket; socket = next) {
        next = TAILQ_NEXT(socket, in_queue);
        write_ready(socket);
    }
}

static void write_all(uv_prepare_t *handle)
{
    Sockets *sockets = handle->data;
    if (sockets->gate_has_risen)
        write_each(&sockets->held);
    sockets->gate_has_risen = false;
    write_each(&sockets->to_write);
}

WebSocket *websocket_open(Sockets *sockets, Upgraded connection, Slice early, void *owner)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = read_bytes,
        .send_callback = add_to_outbox,
        .on_frame_recv_start_callback = frame_started,
        .on_frame_recv_chunk_callback = chunk_arrived,
        .on_frame_recv_end_callback = frame_ended,
        .on_msg_recv_callback = message_ended,
    };
    WebSocket *socket = memory_new(sizeof *socket);
    *socket = (WebSocket){ .sockets = sockets, .owner = owner, .connection = connection };
    socket->heard_at = uv_now(sockets->loop);
    buffer_add_slice(&socket->early, early);
    if (wslay_event_context_server_init(&socket->frames, &callbacks, socket) != 0 ||
        uv_poll_init_socket(sockets->loop, &socket->poll, connection.socket) != 0)
        abort(); /* out of memory: the socket is known to be open and unwatched */
    wslay_event_config_set_no_buffering(socket->frames, true);
    wslay_event_config_set_max_recv_msg_length(
        socket->frames, (uint64_t)sockets->limits->message_bytes * OVERSIZE_TOLERATED);

    int yes = 1;
    setsockopt(connection.socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    LIST_INSERT_HEAD(&sockets->all, socket, in_all);
    socket->poll.data = socket;
    uv_poll_start(&socket->poll, UV_READABLE, polled);
    /* Being writable is the first event, at which the early bytes are read. */
    await_writable(socket, early.size > 0);
    return socket;
}

Sockets *sockets_new(uv_loop_t *loop, const Limits *limits, const SocketEvents *events)
{
    Sockets *sockets = memory_new(sizeof *sockets);
    *sockets = (Sockets){ .loop = loop, .limits = limits, .events = events };
    TAILQ_INIT(&sockets->to_write);
    TAILQ_INIT(&sockets->held);
    uv_prepare_init(loop, &sockets->before_waiting);
    sockets->before_waiting.data = sockets;
    uv_prepare_start(&sockets->before_waiting, write_all);
    return sockets;
}

static void free_set(uv_handle_t *handle)
{
    free(handle->data);
}

void sockets_free(Sockets *sockets)
{
    uv_close((uv_handle_t *)&sockets->before_waiting, free_set);
}

void sockets_raise_gate(Sockets *sockets, int64_t gate)
{
    sockets->gate = gate;
    sockets->gate_has_risen = true;
}

void sockets_check(Sockets *sockets)
{
    uint64_t now = uv_now(sockets->loop);
    WebSocket *socket = NULL;
    LIST_FOREACH(socket, &sockets->all, in_all) {
        bool lingered = socket->closing_since && now - socket->closing_since > LINGER_MS;
        if (lingered || now - socket->heard_at > DROP_AFTER_MS) {
            drop(socket);
        } else if (!socket->pinged && now - socket->heard_at > PING_AFTER_MS) {
            socket->pinged = true;
            send_ping(socket);
        }
    }
}
