/* A table's queue of requests to its game. They are made one at a time and in order, whether the
 * answer comes at once or has to wait for a worker or the store. */
#pragma once

#include "game/runner.h"
#include "host/client.h"

typedef struct Task Task;

struct Task {
    Request request;
    Reply reply;
    int64_t account; /* who the log says acted; 0 for the server */
    int64_t client_number;
    int64_t save;   /* to be read into the request when the task's turn comes */
    void *context;  /* for the functions below */
    Error *refusal; /* decided already, but to be told in its turn */

    /* Optional. Runs when the task's turn comes, and returns false if it has dealt with it. */
    bool (*check)(Table *table, Task *task);

    /* Optional. Runs next, and ends in one of the three calls below that go on or refuse, now or
     * later. */
    void (*prepare)(Table *table, Task *task);

    /* Optional. An accepted outcome has been logged and sent to the viewers already. It hears of
     * tasks_refuse_first too. */
    void (*done)(Table *table, Task *task, const Outcome *outcome);

    /* Private to tasks.c: what the request points to. */
    STAILQ_ENTRY(Task) in_queue;
    json_t *body;
    Buffer fetched[2];
    char text[];
};

typedef struct {
    STAILQ_HEAD(, Task) queue;
    int64_t count;
    bool running;
    bool waiting;
} Tasks;

/* Keeps `body`, which may be NULL, and copies `text`. */
Task *task_new(RequestKind kind, Viewer seat, json_t *body, Slice text);

/* Takes the task. It may be finished before this returns. */
void tasks_add(Table *table, Task *task);

/* From the first task's `done`: nothing else gets in between the two. */
void tasks_add_next(Table *table, Task *task);

/* Makes the first task's request after all, when the referee has held it back. */
void tasks_go_on(Table *table);

/* Makes the first task's request, with a copy of `data`, or with these keys added to its body where
 * it lacks them; or refuses it. */
void tasks_go_on_with(Table *table, Slice data);
void tasks_go_on_with_defaults(Table *table, json_t *defaults);
void tasks_refuse_first(Table *table, ErrorCode code, const char *message);

/* Refuses when the queue is too long to take on more for a client. */
bool tasks_have_room(const Table *table, Error *err);
