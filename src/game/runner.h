/* Where a game runs. The host sees only this, so it need not know whether the engine is in this
 * process or in a worker. */
#pragma once

#include "game/game.h"

typedef struct Runner Runner;

/* `outcome` is valid until this returns or the next request is submitted. */
typedef void RunnerDone(void *context, const Outcome *outcome);

struct Runner {
    /* Calls `done` exactly once: before returning, or later from the event loop. Only one request
     * is submitted at a time, and what it points to stays valid until then. */
    void (*submit)(Runner *runner, const Request *request, RunnerDone *done, void *context);

    /* Not called while a request is unanswered. */
    void (*free)(Runner *runner);
};

/* Runs `game`, which it takes, in this process. */
Runner *runner_local(Game *game);

/* Where the games of one thread write their outcomes, so that it stays in the processor's cache and
 * an idle game holds none. Zero is empty; the owner frees `outcome`, after the runners. */
typedef struct {
    Outcome outcome;
    bool in_use;
} SharedOutcome;

Runner *runner_local_sharing(Game *game, SharedOutcome *shared);
