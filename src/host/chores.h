/* Slow work that blocks, such as waiting for a worker or for the disk, on threads that last only
 * as long as it does. libuv's own pool is left to passwords, so that no upload delays a sign-in. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>
#include <uv.h>

/* Embedded in the caller's own struct, which belongs to the thread until `done`. */
typedef struct Chore Chore;
struct Chore {
    int64_t owner; /* whoever has none running goes first */
    void (*work)(Chore *chore);
    void (*done)(Chore *chore); /* on the loop */

    /* Private to chores.c. */
    TAILQ_ENTRY(Chore) in_list;
    struct Chores *chores;
    uv_thread_t thread;
    atomic_bool finished;
};

typedef struct Chores {
    atomic_bool cancelled; /* the server is stopping, so work should end as soon as it can */

    /* Private to chores.c. */
    TAILQ_HEAD(, Chore) waiting;
    TAILQ_HEAD(, Chore) running;
    int running_count;
    uv_async_t wake;
} Chores;

void chores_start(Chores *chores, uv_loop_t *loop);
void chores_stop(Chores *chores); /* none may be left */

/* The caller bounds how many wait. */
void chores_add(Chores *chores, Chore *chore);

/* Takes back one that has not begun, whose `done` is then never called. False if it has. */
bool chores_withdraw(Chore *chore);
