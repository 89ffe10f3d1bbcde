/* Games whose rules run in toybox-rules. Such a runner keeps what it needs to start its worker
 * again, so a worker can be retired at any time, and one that dies costs one refused request. */
#pragma once

#include <uv.h>

#include "game/runner.h"

typedef struct RulesPool RulesPool;

/* Borrows both. At most `limits->workers` workers run at once; others wait for a place. */
RulesPool *rules_pool_new(uv_loop_t *loop, const Limits *limits);

/* Retires the workers that have long been idle, and ends any that hangs. Call it every second or
 * so. */
void rules_pool_sweep(RulesPool *pool);
int64_t rules_pool_workers(const RulesPool *pool);

/* After its last runner. Accepts NULL. */
void rules_pool_free(RulesPool *pool);

/* A game before its first entry, in this process if the rules are compiled here. Borrows `ruleset`.
 */
Runner *rules_runner_new(RulesPool *pool, const Ruleset *ruleset);

/* The same for a command or a thread: every answer comes before `submit` returns. */
Runner *rules_runner_blocking(const Ruleset *ruleset, const Limits *limits);

/* Compiles and checks the rules, wherever they run, and fills the ruleset's description. It blocks.
 * False, having added an error, when there is nothing to play. */
bool rules_examine(Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics);

/* What Engine.run_own_tests gives, or an empty list; NULL when the worker failed. It blocks. */
json_t *rules_run_own_tests(const Ruleset *ruleset, const Limits *limits, Error *err);

/* What Engine.outline answers, for the caller to release; or NULL. It blocks. */
json_t *rules_outline(const Ruleset *ruleset, const Limits *limits, const json_t *question,
                      Error *err);
