/* What passes between a runner and toybox-rules. Both come from one build, so numbers go as they
 * lie in memory. A message is a frame that begins with its type. */
#pragma once

#include "game/game.h"

typedef enum {
    WIRE_OPEN = 1, /* the first to the worker: limits and packs. Not answered */
    WIRE_EXAMINE,  /* answered by WIRE_REPORT, with {description?, diagnostics} */
    WIRE_SIMULATE, /* a series of trial/series.h; answered by a WIRE_REPORT for each game */
    WIRE_TEST,     /* answered by WIRE_REPORT, with {tests}, from Engine.run_own_tests */
    WIRE_OUTLINE,  /* a question; answered by WIRE_REPORT, with {answer} or {refusal, missing} */
    WIRE_REQUEST,  /* answered by WIRE_OUTCOME */
    WIRE_OUTCOME,
    WIRE_REPORT,
    WIRE_STOPPED, /* in place of any answer, a WireStop; the worker has ended */
} WireType;

/* Why the watchdog ended a worker. */
typedef struct {
    char file[200];
    int line;
    char message[600];
    char traceback[1600];
} WireStop;

/* Starts a message, and returns what wire_end needs. */
size_t wire_begin(Buffer *out, WireType type);
void wire_end(Buffer *out, size_t start);
void wire_add(Buffer *out, WireType type, Slice body);

/* Moves `rest` past its first message; false if that has not all come. */
bool wire_take(Slice *rest, WireType *type, Slice *body);

void wire_write_open(Buffer *out, const Ruleset *ruleset, const Limits *limits);
void wire_read_open(Slice body, Pack **pack, Pack **standard, Limits *limits);

/* The request points into `body`, except for its own `body`, which the caller releases. */
void wire_write_request(Buffer *out, const Request *request);
void wire_read_request(Slice body, Request *request);

/* A script may have taken its worker over, so these two check all that they read, and are false for
 * whatever would be unsafe to store or to pass on as JSON. */
void wire_write_outcome(Buffer *out, const Outcome *outcome);
bool wire_read_outcome(Slice body, Outcome *outcome);
bool wire_read_stop(Slice body, WireStop *stop);

/* Appends the place, the message and the traceback, for the author. */
void wire_describe_stop(const WireStop *stop, Buffer *out);
