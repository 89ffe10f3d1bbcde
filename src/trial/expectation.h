/* A test's `expect:` line. */
#pragma once

#include "base/json.h"

/* The first step of the line's path, which is all of the state that checking it reads. */
Slice expectation_subject(const char *line);

/* Checks `PATH OPERATOR VALUE` against `state`, or against `report` where only that has the path.
 * On false, `err` says what was there instead, or what is wrong with the line. */
bool expectation_check(const char *line, const json_t *state, const json_t *report, Error *err);
