/* A story's files, loaded and checked. Each is as in an Engine. */
#pragma once

#include "game/engine.h"

void *story_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                    Diagnostics *diagnostics);
void story_free_rules(void *compiled);
void story_check(const void *compiled, Diagnostics *diagnostics);
json_t *story_outline(const void *compiled, const json_t *question, Error *err); /* all of it */
void story_describe(const void *rules, json_t *description);
