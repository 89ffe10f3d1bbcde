#include "worker/link.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "worker/worker.h"

enum {
    READ_SIZE = 32 * 1024,
    MESSAGE_BYTES_MAX = 64 * 1024 * 1024,
};

struct Link {
    uv_poll_t poll;
    int socket;
    pid_t pid;
    LinkEvents events;
    Buffer input;
    Buffer output;
    size_t sent;
    int watching;
    bool closing;
};

static void release(uv_handle_t *poll)
{
    Link *link = poll->data;
    close(link->socket);
    worker_end(link->pid);
    buffer_free(&link->input);
    buffer_free(&link->output);
    free(link);
}

static void on_ready(uv_poll_t *poll, int status, int events);

static void watch(Link *link, int events)
{
    if (events != link->watching)
        uv_poll_start(&link->poll, events, on_ready);
    link->watching = events;
}

/* It is reaped when its socket closes, so that the loop never waits for a process to die. */
void link_close(Link *link)
{
    link->closing = true;
    kill(link->pid, SIGKILL);
    watch(link, UV_READABLE);
}

static void end(Link *link, const WireStop *why)
{
    if (link->closing)
        return;
    link_close(link);
    link->events.ended(link->events.owner, why);
}

Buffer *link_output(Link *link)
{
    return &link->output;
}

/* A failure to send shows itself as the end of the input. */
void link_flush(Link *link)
{
    Buffer *output = &link->output;
    ssize_t size = send(link->socket, output->data + link->sent, output->size - link->sent,
                        MSG_DONTWAIT | MSG_NOSIGNAL);
    link->sent += size > 0 ? (size_t)size : 0;
    bool finished = link->sent == output->size || (size < 0 && errno != EAGAIN);
    if (finished) {
        buffer_clear(output);
        link->sent = 0;
    }
    watch(link, finished ? UV_READABLE : UV_READABLE | UV_WRITABLE);
}

static void deliver(Link *link)
{
    static const WireStop too_large = { .message = "what it had to say was too large" };
    Slice rest = buffer_slice(&link->input);
    WireType type = 0;
    WireStop stop;
    for (Slice body; !link->closing && wire_take(&rest, &type, &body);) {
        if (type == WIRE_STOPPED && wire_read_stop(body, &stop))
            end(link, &stop);
        else
            link->events.message(link->events.owner, type, body);
    }
    if (rest.size > MESSAGE_BYTES_MAX)
        end(link, &too_large);
    if (rest.size == 0 || link->closing) {
        buffer_clear(&link->input);
    } else if (rest.size < link->input.size) {
        memmove(link->input.data, rest.data, rest.size);
        link->input.size = rest.size;
    }
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    static const WireStop crashed = { .message = "its worker ended without saying why" };
    Link *link = poll->data;
    if (status == 0 && (events & UV_WRITABLE) && !link->closing)
        link_flush(link);
    /* After an error, which stops the polling, there may still be last words to read. */
    ssize_t size = 0;
    do {
        size = recv(link->socket, buffer_room(&link->input, READ_SIZE), READ_SIZE, MSG_DONTWAIT);
        link->input.size += size > 0 ? (size_t)size : 0;
        if (size > 0)
            deliver(link);
    } while (status != 0 && size > 0);
    if (status == 0 && (size > 0 || (size < 0 && errno == EAGAIN)))
        return;
    end(link, &crashed);
    uv_close((uv_handle_t *)poll, release);
}

Link *link_open(uv_loop_t *loop, const Ruleset *ruleset, const Limits *limits, LinkEvents events,
                Error *err)
{
    pid_t pid = 0;
    int socket = worker_start((const char *[]){ RULES_PROGRAM, NULL }, &pid);
    if (socket < 0) {
        error_set(err, ERR_UNAVAILABLE, "The server cannot start " RULES_PROGRAM ".");
        return NULL;
    }
    Link *link = memory_new(sizeof *link);
    *link = (Link){ .socket = socket, .pid = pid, .events = events };
    uv_poll_init(loop, &link->poll, socket);
    link->poll.data = link;
    wire_write_open(&link->output, ruleset, limits);
    return link;
}
