/* Makes a test of what has been played at a table. */
#pragma once

#include "trial/retelling.h"

/* Appends a test that has been seen to pass under `ruleset`, and to end as the table did. Otherwise
 * `err` says why there can be none. */
bool recorder_write(const Ruleset *ruleset, const TestPlan *plan, const TableLog *log, Buffer *test,
                    Error *err);
