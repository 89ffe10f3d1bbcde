/* Runs a pack's test. */
#pragma once

#include "game/runner.h"

/* Takes `runner`, a new game that answers at once. On false, `diagnostics` says which line failed
 * and why, and `seen` has what the player was being told, where that helps. */
bool test_run(const Ruleset *ruleset, Runner *runner, const PackFile *file,
              Diagnostics *diagnostics, Buffer *seen);
