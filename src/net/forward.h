/* Has another node answer an HTTP request, which it gets as if the client had connected there. */
#pragma once

#include "net/http.h"
#include "net/mesh.h"

/* On every request that has been forwarded, so that it goes no further. A client that sends it
 * only chooses which node does the work. */
#define FORWARDED_HEADER "Toybox-Forwarded"

typedef struct {
    HttpRequest *request;
    int file; /* its body, borrowed until `done`; or -1 when that is in memory */

    /* Unless `answered`, the other node has gone and the request still needs its answer. */
    void (*done)(void *context, bool answered);
    void *context;
} Forwarding;

/* The answer's body passes through as the client reads it. */
void forward_request(Mesh *mesh, int64_t node, Slice greeting, const Forwarding *forwarding);
