/* A bound on the time for which somebody's tests may keep a thread. Safe on any thread. */
#pragma once

#include "host/call.h"

#define OUT_OF_TIME                                                                                \
    "The tests have taken as long as they may here. `toybox test` has no such limit."

typedef struct {
    const atomic_bool *cancelled;
    uint64_t until; /* by uv_hrtime */
} Allowance;

Allowance workshop_allow(const Call *call, uint64_t ms);
bool workshop_is_spent(const Allowance *allowance);

/* As TestPlan.new_runner: a game that answers with a fault once the allowance is spent. */
Runner *workshop_new_runner(void *allowance, const Ruleset *ruleset);
