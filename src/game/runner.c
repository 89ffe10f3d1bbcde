#include "game/runner.h"

#include <stdlib.h>

typedef struct {
    Runner runner;
    Game *game;
    SharedOutcome *shared; /* may be NULL */
    Outcome outcome;
} LocalRunner;

static void submit(Runner *runner, const Request *request, RunnerDone *done, void *context)
{
    LocalRunner *local = OWNER_OF(runner, LocalRunner, runner);
    /* One game's answer can lead to a request to another, or to the end of this runner. */
    SharedOutcome *shared = local->shared && !local->shared->in_use ? local->shared : NULL;
    Outcome *outcome = shared ? &shared->outcome : &local->outcome;
    if (shared)
        shared->in_use = true;
    game_handle(local->game, request, outcome);
    done(context, outcome);
    if (shared)
        shared->in_use = false;
}

static void release(Runner *runner)
{
    LocalRunner *local = OWNER_OF(runner, LocalRunner, runner);
    game_free(local->game);
    outcome_free(&local->outcome);
    free(local);
}

Runner *runner_local_sharing(Game *game, SharedOutcome *shared)
{
    LocalRunner *local = memory_new(sizeof *local);
    local->runner = (Runner){ .submit = submit, .free = release };
    local->game = game;
    local->shared = shared;
    return &local->runner;
}

Runner *runner_local(Game *game)
{
    return runner_local_sharing(game, NULL);
}
