/* An HTTP server on the event loop, by way of libmicrohttpd. */
#pragma once

#include <uv.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/limits.h"

typedef struct Http Http;

/* Valid, with every text got from it, until it is answered. It must be answered exactly once,
 * during the handler or later. */
typedef struct HttpRequest HttpRequest;

typedef struct {
    void (*handle)(void *context, HttpRequest *request);

    /* True to have the request handled as soon as its headers are in, to be refused or given to
     * http_receive. Any other is handled once its body is in memory. */
    bool (*takes_file)(HttpRequest *request);
} HttpHandlers;

/* Takes the listening socket. On failure returns NULL and fills `err`. */
Http *http_start(uv_loop_t *loop, int listener, const Limits *limits, const HttpHandlers *handlers,
                 void *context, Error *err);

/* Believes what the proxies in `range` say of their clients. ip_range_read must accept it. */
void http_trust_proxy(Http *http, const char *range);

/* True when no request awaits its answer and no upgraded connection is open. */
bool http_is_idle(const Http *http);

/* The server must be idle. It is freed as the loop runs on. */
void http_stop(Http *http);

const char *http_method(const HttpRequest *request);
const char *http_path(const HttpRequest *request); /* decoded, without the query */

/* NULL when absent. */
const char *http_header(const HttpRequest *request, const char *name);
const char *http_cookie(const HttpRequest *request, const char *name);
const char *http_argument(const HttpRequest *request, const char *name); /* in the query */

bool http_has_argument(const HttpRequest *request, const char *name); /* in the query */

/* Bytes that stand for who is asking: an IPv4 address, or an IPv6 network. Behind a trusted
 * proxy it is the proxy's client. */
Slice http_peer(const HttpRequest *request);

/* The same client's whole address, to be read by people. */
const char *http_peer_text(const HttpRequest *request);

/* True when a trusted proxy says that its client used HTTPS. */
bool http_is_secure(const HttpRequest *request);

/* True when it comes over loopback with no sign of a proxy. */
bool http_is_local(const HttpRequest *request);

typedef void HttpVisitor(void *context, const char *name, const char *value /* may be NULL */);

void http_visit_headers(const HttpRequest *request, HttpVisitor *visit, void *context);
void http_visit_arguments(const HttpRequest *request, HttpVisitor *visit, void *context);

/* The sockaddr of whoever made the connection. */
Slice http_address(const HttpRequest *request);

/* Takes the socket, and serves it as if it had been accepted from that sockaddr. */
void http_adopt(Http *http, int socket, Slice address);

/* False when the body was past the limit for a message, and so was not kept. */
bool http_body(const HttpRequest *request, Slice *body);

/* The size that the headers promise, or 0. */
int64_t http_declared_size(const HttpRequest *request);

typedef enum {
    HTTP_RECEIVED,
    HTTP_TOO_LARGE,
    HTTP_UNWRITTEN, /* errno says why */
    HTTP_CUT_SHORT, /* the request must be answered at once, though nobody will hear */
} HttpReceipt;

typedef void HttpReceived(void *context, HttpReceipt receipt, size_t size);

/* Writes the body of a request that takes a file to `fd`, which it borrows, and later calls
 * `received`. The request is not answered meanwhile. */
void http_receive(HttpRequest *request, int fd, size_t bytes_max, HttpReceived *received,
                  void *context);

/* Adds to the coming answer. */
void http_add_header(HttpRequest *request, const char *name, const char *value);

void http_forget_headers(HttpRequest *request);

void http_answer(HttpRequest *request, unsigned status, const char *type, Slice body);

/* Takes `fd`. */
void http_answer_file(HttpRequest *request, unsigned status, const char *type, int fd, size_t size);

/* Fills some of `into` and returns how much. With 0 it is not asked again until http_go_on, and
 * with -1 the connection is dropped. */
typedef ssize_t HttpSource(void *context, char *into, size_t room);

/* The request stays valid, and `source` in use, until the answer has ended. */
void http_answer_gradually(HttpRequest *request, unsigned status, uint64_t size, HttpSource *source,
                           void *context);
void http_go_on(HttpRequest *request);

/* Calls `ended` once the coming answer has been sent, or the client has gone. */
void http_when_ended(HttpRequest *request, void (*ended)(void *context), void *context);

/* A connection that has left HTTP. Its taker uses `socket` but never closes it. */
typedef struct {
    Http *http;   /* which is not idle while it is open; may be NULL */
    void *handle; /* NULL if it was never HTTP's */
    int socket;
} Upgraded;

/* `early` is what the client had sent after its request. `request` is valid during the call. */
typedef void HttpUpgraded(void *context, const HttpRequest *request, Upgraded connection,
                          Slice early);

/* Answers 101, and calls `upgraded` with the server's context unless the client goes away first. */
void http_upgrade(HttpRequest *request, HttpUpgraded *upgraded);
void http_close_upgraded(Upgraded connection);

/* Takes a socket that another node has upgraded. */
Upgraded http_adopt_upgraded(Http *http, int socket);
