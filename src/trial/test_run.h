/* Runs a pack's test. */
#pragma once

#include "game/runner.h"

typedef struct {
    /* Gives a new game that answers at once. */
    Runner *(*new_runner)(void *context, const Ruleset *ruleset);
    void *context;
} TestPlan;

/* On false, `diagnostics` says which line failed
 * and why, and `seen` has what the player was being told, where that helps. */
bool test_run(const Ruleset *ruleset, const TestPlan *plan, const PackFile *file,
              Diagnostics *diagnostics, Buffer *seen);
