/* From a pack to its rules. Each is the Engine's function of that name. */
#pragma once

#include "engines/script/inside.h"

void *script_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                     Diagnostics *diagnostics);
void script_free_rules(void *compiled);
void script_describe(const void *compiled, json_t *description);

/* check.c */
void script_check(const void *rules, Diagnostics *diagnostics);
bool script_audit(void *state, Error *err);
