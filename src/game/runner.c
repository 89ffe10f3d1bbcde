#include "game/runner.h"

#include <stdlib.h>

typedef struct {
    Runner runner;
    Game *game;
    Outcome outcome;
} LocalRunner;

static void submit(Runner *runner, const Request *request, RunnerDone *done, void *context)
{
    LocalRunner *local = OWNER_OF(runner, LocalRunner, runner);
    game_handle(local->game, request, &local->outcome);
    done(context, &local->outcome);
}

static void release(Runner *runner)
{
    LocalRunner *local = OWNER_OF(runner, LocalRunner, runner);
    game_free(local->game);
    outcome_free(&local->outcome);
    free(local);
}

Runner *runner_local(Game *game)
{
    LocalRunner *local = memory_new(sizeof *local);
    local->runner = (Runner){ .submit = submit, .free = release };
    local->game = game;
    return &local->runner;
}
