/* Runs a pack's test. */
#pragma once

#include "game/runner.h"

/* Gives a new game that answers at once. */
typedef Runner *RunnerMaker(const Ruleset *ruleset);

/* On false, `diagnostics` says which line failed
 * and why, and `seen` has what the player was being told, where that helps. */
bool test_run(const Ruleset *ruleset, RunnerMaker *new_runner, const PackFile *file,
              Diagnostics *diagnostics, Buffer *seen);
