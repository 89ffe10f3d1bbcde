/* One toybox-rules process, and the messages to and from it, on an event loop. */
#pragma once

#include <uv.h>

#include "worker/wire.h"

#define RULES_PROGRAM "toybox-rules"

typedef struct Link Link;

typedef struct {
    void *owner;

    /* Any message but WIRE_STOPPED. `body` cannot be trusted, and lasts until this returns. */
    void (*message)(void *owner, WireType type, Slice body);

    /* The worker has ended by itself, and the link is closed. */
    void (*ended)(void *owner, const WireStop *why);
} LinkEvents;

/* Starts a worker and gives it the rules. On failure returns NULL and fills `err`. */
Link *link_open(uv_loop_t *loop, const Ruleset *ruleset, const Limits *limits, LinkEvents events,
                Error *err);

/* Messages are appended here, and then flushed. */
Buffer *link_output(Link *link);
void link_flush(Link *link);

/* Ends the worker. No event follows, and the loop runs until the process has gone. */
void link_close(Link *link);
