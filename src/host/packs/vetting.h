/* Decides whether a pack may be offered. This is slow, and safe on any thread. */
#pragma once

#include "host/host.h"

/* Takes `pack`, and adds whatever is wrong with it to `found`. Unless that leaves nothing to play,
 * returns its ruleset, having put its named pictures where they stay for the tables that use them.
 */
Ruleset *vetting_run(const Host *host, Pack *pack, const atomic_bool *cancelled,
                     Diagnostics *found);
