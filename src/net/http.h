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

typedef void HttpHandler(void *context, HttpRequest *request);

/* Takes the listening socket. On failure returns NULL and fills `err`. */
Http *http_start(uv_loop_t *loop, int listener, const Limits *limits, HttpHandler *handle,
                 void *context, Error *err);

/* True when no request awaits its answer and no upgraded connection is open. */
bool http_is_idle(const Http *http);

/* The server must be idle. It is freed as the loop runs on. */
void http_stop(Http *http);

const char *http_method(const HttpRequest *request);
const char *http_path(const HttpRequest *request); /* decoded, without the query */

/* NULL when absent. */
const char *http_header(const HttpRequest *request, const char *name);
const char *http_cookie(const HttpRequest *request, const char *name);

/* Bytes that stand for who is asking: an IPv4 address, or an IPv6 network. */
Slice http_peer(const HttpRequest *request);

/* False when the body was past the limit for a message, and so was not kept. */
bool http_body(const HttpRequest *request, Slice *body);

/* Adds to the coming answer. */
void http_add_header(HttpRequest *request, const char *name, const char *value);

void http_answer(HttpRequest *request, unsigned status, const char *type, Slice body);

/* Takes `fd`. */
void http_answer_file(HttpRequest *request, unsigned status, const char *type, int fd, size_t size);

/* A connection that has left HTTP. Its taker uses `socket` but never closes it. */
typedef struct {
    Http *http;
    void *handle;
    int socket;
} Upgraded;

/* `early` is what the client had sent after its request. `request` is valid during the call. */
typedef void HttpUpgraded(void *context, const HttpRequest *request, Upgraded connection,
                          Slice early);

/* Answers 101, and calls `upgraded` with the server's context unless the client goes away first. */
void http_upgrade(HttpRequest *request, HttpUpgraded *upgraded);
void http_close_upgraded(Upgraded connection);
