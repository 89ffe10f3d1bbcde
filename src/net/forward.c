#include "net/forward.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

#define LINE_END "\r\n"
#define HEAD_END LINE_END LINE_END

typedef struct {
    Forwarding given;
    Channel *channel; /* NULL once it has closed */
    Buffer front;     /* the request, but for a body in a file */
    size_t sent;
    bool has_answered;
    Buffer arrived; /* and not yet passed on */
} Forward;

/* These describe one connection, and each side writes its own. */
static bool is_for_one_hop(const char *header)
{
    static const char *const names[] = {
        "Connection", "Content-Length", "Date", "Expect", "Transfer-Encoding", "Upgrade",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcasecmp(header, names[i]) == 0)
            return true;
    }
    return false;
}

static void add_escaped(Buffer *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        buffer_printf(out, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
}

static void add_argument(void *out, const char *name, const char *value)
{
    add_escaped(out, name);
    if (value) {
        buffer_add_char(out, '=');
        add_escaped(out, value);
    }
    buffer_add_char(out, '&');
}

static void add_header(void *out, const char *name, const char *value)
{
    if (value && !is_for_one_hop(name) && !strpbrk(name, LINE_END) && !strpbrk(value, LINE_END))
        buffer_printf(out, "%s: %s" LINE_END, name, value);
}

/* For HEAD it is this node that leaves the body out. */
static void write_request(Forward *forward)
{
    const HttpRequest *request = forward->given.request;
    Buffer *out = &forward->front;
    const char *method = http_method(request);
    buffer_printf(out, "%s ", strcmp(method, "HEAD") == 0 ? "GET" : method);
    add_escaped(out, http_path(request));
    buffer_add_char(out, '?');
    http_visit_arguments(request, add_argument, out);
    out->size--;
    buffer_add_text(out, " HTTP/1.0" LINE_END FORWARDED_HEADER ": yes" LINE_END);
    http_visit_headers(request, add_header, out);

    Slice body = { 0 };
    int file = forward->given.file;
    if (file < 0)
        http_body(request, &body);
    int64_t size = file < 0 ? (int64_t)body.size : lseek(file, 0, SEEK_END);
    buffer_printf(out, "Content-Length: %" PRId64 HEAD_END, size);
    buffer_add_slice(out, body);
}

static Slice next_part(const Forward *forward, char space[CHANNEL_PART_BYTES_MAX])
{
    const Buffer *front = &forward->front;
    if (forward->sent < front->size) {
        size_t left = front->size - forward->sent;
        return buffer_part(front, forward->sent,
                           left < CHANNEL_PART_BYTES_MAX ? left : CHANNEL_PART_BYTES_MAX);
    }
    off_t place = (off_t)(forward->sent - front->size);
    int file = forward->given.file;
    ssize_t size = file < 0 ? 0 : pread(file, space, CHANNEL_PART_BYTES_MAX, place);
    return (Slice){ space, size > 0 ? (size_t)size : 0 };
}

static void send_more(void *owner)
{
    Forward *forward = owner;
    char space[CHANNEL_PART_BYTES_MAX];
    while (!forward->has_answered && channel_has_room(forward->channel)) {
        Slice part = next_part(forward, space);
        if (part.size == 0)
            return;
        channel_send(forward->channel, part);
        forward->sent += part.size;
    }
}

static void free_forward(void *context)
{
    Forward *forward = context;
    if (forward->channel)
        channel_close(forward->channel);
    buffer_free(&forward->front);
    buffer_free(&forward->arrived);
    free(forward);
}

static void use_up(Forward *forward, size_t size)
{
    Buffer *arrived = &forward->arrived;
    arrived->size -= size;
    memmove(arrived->data, arrived->data + size, arrived->size);
    if (forward->channel)
        channel_note_used(forward->channel, size);
}

static ssize_t give_body(void *context, char *into, size_t room)
{
    Forward *forward = context;
    size_t size = forward->arrived.size < room ? forward->arrived.size : room;
    if (size == 0)
        return forward->channel ? 0 : -1;
    memcpy(into, forward->arrived.data, size);
    use_up(forward, size);
    return (ssize_t)size;
}

/* `head` is libmicrohttpd's own writing, which always gives the length. */
static void answer(Forward *forward, char *head)
{
    HttpRequest *request = forward->given.request;
    char *rest = NULL;
    const char *status = strtok_r(head, LINE_END, &rest) + strlen("HTTP/1.1 ");
    int64_t size = 0;
    http_forget_headers(request);
    for (char *name; (name = strtok_r(NULL, LINE_END, &rest));) {
        char *value = name;
        strsep(&value, ":");
        value = value ? value + strspn(value, " ") : "";
        if (strcasecmp(name, "Content-Length") == 0)
            text_to_int(value, &size);
        else if (!is_for_one_hop(name))
            http_add_header(request, name, value);
    }
    forward->has_answered = true;
    http_when_ended(request, free_forward, forward);
    http_answer_gradually(request, (unsigned)strtoul(status, NULL, 10), (uint64_t)size, give_body,
                          forward);
    forward->given.done(forward->given.context, true);
}

static void received(void *owner, Slice bytes)
{
    Forward *forward = owner;
    Buffer *arrived = &forward->arrived;
    buffer_add_slice(arrived, bytes);
    if (forward->has_answered) {
        http_go_on(forward->given.request);
        return;
    }
    const char *end = strstr(buffer_text(arrived), HEAD_END);
    if (!end || !text_starts_with(arrived->data, "HTTP/1.1 "))
        return;
    size_t size = (size_t)(end - arrived->data) + strlen(HEAD_END);
    char *head = memory_copy(arrived->data, size);
    use_up(forward, size);
    answer(forward, head);
    free(head);
}

static void closed(void *owner)
{
    Forward *forward = owner;
    forward->channel = NULL;
    if (forward->has_answered) {
        http_go_on(forward->given.request);
        return;
    }
    forward->given.done(forward->given.context, false);
    free_forward(forward);
}

void forward_request(Mesh *mesh, int64_t node, Slice greeting, const Forwarding *forwarding)
{
    static const ChannelEvents events = { received, send_more, closed };
    Forward *forward = memory_new(sizeof *forward);
    forward->given = *forwarding;
    write_request(forward);
    forward->channel = mesh_call(mesh, node, greeting, &events, forward);
    send_more(forward);
}
