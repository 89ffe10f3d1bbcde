#include "net/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/counters.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/linger.h"
#include "net/proxies.h"

#define FORWARDED_FOR "X-Forwarded-For"

enum {
    /* Holds a request's headers. An upgraded connection keeps it, so it is small. */
    POOL_BYTES = 16 * 1024,
    BLOCK_BYTES = 64 * 1024,
    IDLE_SECONDS = 30,
};

struct Http {
    struct MHD_Daemon *daemon;
    const Limits *limits;
    const HttpHandlers *handlers;
    void *context;
    uv_poll_t poll;
    uv_timer_t timer;
    uv_idle_t idle;
    Lingering lingering;
    Proxies proxies;
    int open_handles;
    int64_t outstanding; /* suspended requests and upgraded connections */
};

/* A body on its way into a file. */
typedef struct {
    HttpReceived *received; /* NULL when there is none */
    void *context;
    int fd;
    size_t size;
    size_t bytes_max;
    int problem; /* an errno */
    bool begun;
} Receiving;

struct HttpRequest {
    Http *http;
    struct MHD_Connection *connection;
    const char *method;
    const char *path;
    Ip client;
    char client_text[IP_TEXT_SIZE];
    bool by_trusted_proxy;
    Buffer body;
    bool too_large;
    bool body_unread;
    Receiving receiving;
    Buffer headers; /* names and values, each ending with a NUL */
    bool suspended;
    unsigned status;
    struct MHD_Response *response;
    HttpSource *source;
    void *source_context;
    HttpUpgraded *upgraded;
    void (*ended)(void *context);
    void *ended_context;
};

static void run_on_timer(uv_timer_t *timer);
static void run_on_idle(uv_idle_t *idle);

/* Not a timer of no length, which this libuv would run again without polling. */
static void run_soon(Http *http)
{
    uv_idle_start(&http->idle, run_on_idle);
}

static void run(Http *http)
{
    uv_timer_stop(&http->timer);
    uv_idle_stop(&http->idle);
    MHD_run(http->daemon);
    MHD_UNSIGNED_LONG_LONG wait = 0;
    if (MHD_get_timeout(http->daemon, &wait) == MHD_NO)
        return;
    if (wait == 0)
        run_soon(http);
    else
        uv_timer_start(&http->timer, run_on_timer, wait, 0);
}

static void run_on_idle(uv_idle_t *idle)
{
    run(idle->data);
}

static void run_on_timer(uv_timer_t *timer)
{
    run(timer->data);
}

static void run_on_poll(uv_poll_t *poll, int status, int events)
{
    run(poll->data);
}

/* Some proxies add a header of their own rather than add to the client's. */
static enum MHD_Result join_forwarded_for(void *list, enum MHD_ValueKind kind, const char *name,
                                          const char *value)
{
    if (value && strcasecmp(name, FORWARDED_FOR) == 0)
        buffer_printf(list, ",%s", value);
    return MHD_YES;
}

static void find_client(HttpRequest *request)
{
    const Proxies *proxies = &request->http->proxies;
    Ip peer = ip_of_socket(
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
    request->by_trusted_proxy = proxies_include(proxies, &peer);
    Buffer list = { 0 };
    if (request->by_trusted_proxy)
        MHD_get_connection_values(request->connection, MHD_HEADER_KIND, join_forwarded_for, &list);
    request->client = proxies_find_client(proxies, peer, buffer_slice(&list));
    ip_write(&request->client, request->client_text);
    buffer_free(&list);
}

static HttpRequest *request_new(Http *http, struct MHD_Connection *connection, const char *method,
                                const char *path)
{
    HttpRequest *request = memory_new(sizeof *request);
    *request =
        (HttpRequest){ .http = http, .connection = connection, .method = method, .path = path };
    find_client(request);
    /* Far past the limit it is not worth reading the body. */
    request->too_large = http_declared_size(request) / 64 > http->limits->message_bytes;
    request->body_unread = request->too_large || http->handlers->takes_file(request);
    return request;
}

static void end_receiving(HttpRequest *request, bool whole)
{
    Receiving receiving = request->receiving;
    request->receiving.received = NULL;
    request->body_unread = false;
    HttpReceipt receipt = receiving.problem ? HTTP_UNWRITTEN : HTTP_RECEIVED;
    if (receiving.size > receiving.bytes_max)
        receipt = HTTP_TOO_LARGE;
    errno = receiving.problem;
    receiving.received(receiving.context, whole ? receipt : HTTP_CUT_SHORT, receiving.size);
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void request_ended(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_RequestTerminationCode why)
{
    HttpRequest *request = *state;
    if (!request)
        return;
    if (request->receiving.received)
        end_receiving(request, false);
    if (request->ended)
        request->ended(request->ended_context);
    if (request->body_unread)
        linger_add(&request->http->lingering, request->http->poll.loop, socket_of(connection));
    if (request->response)
        MHD_destroy_response(request->response);
    buffer_free(&request->body);
    buffer_free(&request->headers);
    free(request);
    *state = NULL;
}

static void write_body(Receiving *receiving, Slice part)
{
    receiving->begun = true;
    receiving->size += part.size;
    if (receiving->size <= receiving->bytes_max && !receiving->problem &&
        !files_write(receiving->fd, part))
        receiving->problem = errno;
}

static void keep_body(HttpRequest *request, const char *data, size_t size)
{
    request->too_large |=
        (int64_t)(request->body.size + size) > request->http->limits->message_bytes;
    if (!request->too_large)
        buffer_add(&request->body, data, size);
}

static void suspend(HttpRequest *request)
{
    request->suspended = true;
    request->http->outstanding++;
    MHD_suspend_connection(request->connection);
}

/* Gives the answer if there is one yet, and otherwise waits for it or for the body. */
static enum MHD_Result answer_or_wait(HttpRequest *request)
{
    if (request->status)
        return request->response
                   ? MHD_queue_response(request->connection, request->status, request->response)
                   : MHD_NO;
    if (request->receiving.received) {
        request->receiving.begun = true;
        return MHD_YES;
    }
    suspend(request);
    return MHD_YES;
}

/* libmicrohttpd misses an end of input that comes together with the last bytes, and would wait for
 * more until it timed out. Shutting that side down gives it a fresh event. */
static void notice_hanging_up(struct MHD_Connection *connection)
{
    char next = 0;
    if (recv(socket_of(connection), &next, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        shutdown(socket_of(connection), SHUT_RD);
}

/* Called for the headers, for each part of the body and at its end. After resuming, the call that
 * was suspended is made again. */
static enum MHD_Result advance(void *context, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *data,
                               size_t *size, void **state)
{
    Http *http = context;
    HttpRequest *request = *state;
    if (!request) {
        request = *state = request_new(http, connection, method, path);
        if (!request->body_unread)
            return MHD_YES;
    } else if (*size > 0) {
        if (request->receiving.received)
            write_body(&request->receiving, (Slice){ data, *size });
        else
            keep_body(request, data, *size);
        *size = 0;
        notice_hanging_up(connection);
        return MHD_YES;
    }

    if (request->receiving.received && request->receiving.begun)
        end_receiving(request, true);
    else if (!request->status && !request->receiving.received)
        http->handlers->handle(http->context, request);
    return answer_or_wait(request);
}

Http *http_start(uv_loop_t *loop, int listener, const Limits *limits, const HttpHandlers *handlers,
                 void *context, Error *err)
{
    Http *http = memory_new(sizeof *http);
    *http = (Http){ .limits = limits, .handlers = handlers, .context = context, .open_handles = 3 };
    struct MHD_OptionItem options[] = {
        { MHD_OPTION_LISTEN_SOCKET, listener, NULL },
        { MHD_OPTION_CONNECTION_LIMIT, limits->connections, NULL },
        { MHD_OPTION_CONNECTION_MEMORY_LIMIT, POOL_BYTES, NULL },
        { MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL },
        { MHD_OPTION_END, 0, NULL },
    };
    http->daemon =
        MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_UPGRADE | MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
                         NULL, advance, http, MHD_OPTION_ARRAY, options,
                         MHD_OPTION_NOTIFY_COMPLETED, request_ended, NULL, MHD_OPTION_END);
    if (!http->daemon) {
        error_set(err, ERR_UNAVAILABLE, "cannot start the HTTP server");
        free(http);
        return NULL;
    }
    uv_poll_init(loop, &http->poll,
                 MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    uv_timer_init(loop, &http->timer);
    uv_idle_init(loop, &http->idle);
    http->idle.data = http;
    http->poll.data = http;
    http->timer.data = http;
    uv_poll_start(&http->poll, UV_READABLE, run_on_poll);
    run_soon(http);
    return http;
}

void http_trust_proxy(Http *http, const char *range)
{
    IpRange trusted;
    if (ip_range_read(range, &trusted))
        array_push(&http->proxies, trusted);
}

bool http_is_idle(const Http *http)
{
    return http->outstanding == 0;
}

static void handle_closed(uv_handle_t *handle)
{
    Http *http = handle->data;
    if (--http->open_handles == 0)
        free(http);
}

void http_stop(Http *http)
{
    uv_close((uv_handle_t *)&http->poll, handle_closed);
    uv_close((uv_handle_t *)&http->timer, handle_closed);
    uv_close((uv_handle_t *)&http->idle, handle_closed);
    MHD_stop_daemon(http->daemon);
    linger_close_all(&http->lingering);
    free(http->proxies.items);
}

const char *http_method(const HttpRequest *request)
{
    return request->method;
}

const char *http_path(const HttpRequest *request)
{
    return request->path;
}

const char *http_header(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *http_cookie(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_COOKIE_KIND, name);
}

const char *http_argument(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

bool http_has_argument(const HttpRequest *request, const char *name)
{
    return MHD_lookup_connection_value_n(request->connection, MHD_GET_ARGUMENT_KIND, name,
                                         strlen(name), NULL, NULL) == MHD_YES;
}

Slice http_peer(const HttpRequest *request)
{
    return ip_subscriber(&request->client);
}

const char *http_peer_text(const HttpRequest *request)
{
    return request->client_text;
}

bool http_is_secure(const HttpRequest *request)
{
    const char *scheme = http_header(request, "X-Forwarded-Proto");
    return request->by_trusted_proxy && scheme &&
           strncasecmp(scheme, "https", strlen("https")) == 0;
}

bool http_is_local(const HttpRequest *request)
{
    static const char *const marks_of_proxies[] = {
        FORWARDED_FOR, "X-Forwarded-Proto", "X-Forwarded-Host", "X-Real-IP", "Forwarded", "Via",
    };
    for (size_t i = 0; i < COUNT_OF(marks_of_proxies); i++) {
        if (http_header(request, marks_of_proxies[i]))
            return false;
    }
    return !request->by_trusted_proxy && ip_is_loopback(&request->client);
}

typedef struct {
    HttpVisitor *visit;
    void *context;
} Visiting;

static enum MHD_Result visit_value(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value)
{
    const Visiting *visiting = context;
    visiting->visit(visiting->context, name, value);
    return MHD_YES;
}

void http_visit_headers(const HttpRequest *request, HttpVisitor *visit, void *context)
{
    MHD_get_connection_values(request->connection, MHD_HEADER_KIND, visit_value,
                              &(Visiting){ visit, context });
}

void http_visit_arguments(const HttpRequest *request, HttpVisitor *visit, void *context)
{
    MHD_get_connection_values(request->connection, MHD_GET_ARGUMENT_KIND, visit_value,
                              &(Visiting){ visit, context });
}

Slice http_address(const HttpRequest *request)
{
    const struct sockaddr *address =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    bool is_v4 = address->sa_family == AF_INET;
    return (Slice){ (const char *)address,
                    is_v4 ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6) };
}

void http_adopt(Http *http, int socket, Slice address)
{
    struct sockaddr_in6 aligned = { 0 };
    memcpy(&aligned, address.data, address.size < sizeof aligned ? address.size : sizeof aligned);
    MHD_add_connection(http->daemon, socket, (const struct sockaddr *)&aligned, sizeof aligned);
    run_soon(http);
}

bool http_body(const HttpRequest *request, Slice *body)
{
    *body = buffer_slice(&request->body);
    return !request->too_large;
}

int64_t http_declared_size(const HttpRequest *request)
{
    int64_t size = 0;
    const char *declared = http_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return declared && text_to_int(declared, &size) ? size : 0;
}

static void resume(HttpRequest *request)
{
    if (!request->suspended)
        return;
    request->suspended = false;
    request->http->outstanding--;
    MHD_resume_connection(request->connection);
    run_soon(request->http);
}

void http_receive(HttpRequest *request, int fd, size_t bytes_max, HttpReceived *received,
                  void *context)
{
    request->receiving = (Receiving){ received, context, fd, .bytes_max = bytes_max };
    resume(request);
}

void http_add_header(HttpRequest *request, const char *name, const char *value)
{
    buffer_add(&request->headers, name, strlen(name) + 1);
    buffer_add(&request->headers, value, strlen(value) + 1);
}

void http_forget_headers(HttpRequest *request)
{
    buffer_clear(&request->headers);
}

static void respond(HttpRequest *request, unsigned status, struct MHD_Response *response)
{
    for (size_t at = 0; response && at < request->headers.size;) {
        const char *name = request->headers.data + at;
        const char *value = name + strlen(name) + 1;
        MHD_add_response_header(response, name, value);
        at += strlen(name) + strlen(value) + 2;
    }
    counters.answers[status / 100 - 1]++;
    request->status = status;
    request->response = response;
    resume(request);
}

void http_answer(HttpRequest *request, unsigned status, const char *type, Slice body)
{
    http_add_header(request, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    respond(request, status,
            MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_MUST_COPY));
}

void http_answer_file(HttpRequest *request, unsigned status, const char *type, int fd, size_t size)
{
    http_add_header(request, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    respond(request, status, MHD_create_response_from_fd(size, fd));
}

static ssize_t read_source(void *context, uint64_t position, char *into, size_t room)
{
    HttpRequest *request = context;
    ssize_t size = request->source(request->source_context, into, room);
    if (size == 0)
        suspend(request);
    return size < 0 ? MHD_CONTENT_READER_END_WITH_ERROR : size;
}

void http_answer_gradually(HttpRequest *request, unsigned status, uint64_t size, HttpSource *source,
                           void *context)
{
    request->source = source;
    request->source_context = context;
    respond(request, status,
            MHD_create_response_from_callback(size, BLOCK_BYTES, read_source, request, NULL));
}

void http_go_on(HttpRequest *request)
{
    resume(request);
}

void http_when_ended(HttpRequest *request, void (*ended)(void *context), void *context)
{
    request->ended = ended;
    request->ended_context = context;
}

static void hand_over(void *context, struct MHD_Connection *connection, void *state,
                      const char *early, size_t early_size, MHD_socket socket,
                      struct MHD_UpgradeResponseHandle *handle)
{
    HttpRequest *request = state;
    Http *http = request->http;
    http->outstanding++;
    request->upgraded(http->context, request, (Upgraded){ http, handle, socket },
                      (Slice){ early, early_size });
}

void http_upgrade(HttpRequest *request, HttpUpgraded *upgraded)
{
    request->upgraded = upgraded;
    respond(request, MHD_HTTP_SWITCHING_PROTOCOLS,
            MHD_create_response_for_upgrade(hand_over, NULL));
}

void http_close_upgraded(Upgraded connection)
{
    if (connection.handle) {
        MHD_upgrade_action(connection.handle, MHD_UPGRADE_ACTION_CLOSE);
        run_soon(connection.http);
    } else {
        close(connection.socket);
    }
    if (connection.http)
        connection.http->outstanding--;
}

Upgraded http_adopt_upgraded(Http *http, int socket)
{
    http->outstanding++;
    return (Upgraded){ .http = http, .socket = socket };
}
