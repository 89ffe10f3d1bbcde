#include "host/workshop/allowance.h"

#include <stdlib.h>

#include "host/workshop/workshop.h"

typedef struct {
    Runner runner;
    Runner *game;
    const Allowance *allowance;
} Bounded;

Allowance workshop_allow(const Call *call, uint64_t ms)
{
    return (Allowance){ &call->host->workshop->chores[ERRAND_SLOW].cancelled,
                        uv_hrtime() + ms * 1000 * 1000 };
}

bool workshop_is_spent(const Allowance *allowance)
{
    return atomic_load(allowance->cancelled) || uv_hrtime() > allowance->until;
}

static void submit(Runner *runner, const Request *request, RunnerDone *done, void *context)
{
    static const Outcome too_late = { VERDICT_REFUSED, { ERR_FAULT, OUT_OF_TIME } };
    const Bounded *bounded = OWNER_OF(runner, Bounded, runner);
    if (workshop_is_spent(bounded->allowance))
        done(context, &too_late);
    else
        bounded->game->submit(bounded->game, request, done, context);
}

static void release(Runner *runner)
{
    Bounded *bounded = OWNER_OF(runner, Bounded, runner);
    bounded->game->free(bounded->game);
    free(bounded);
}

Runner *workshop_new_runner(void *allowance, const Ruleset *ruleset)
{
    Bounded *bounded = memory_new(sizeof *bounded);
    *bounded = (Bounded){ { submit, release },
                          rules_runner_blocking(ruleset, ruleset->limits),
                          allowance };
    return &bounded->runner;
}
