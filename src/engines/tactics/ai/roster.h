/* Bots by name: one for each skill, and a `standard` for each profile file bots/NAME.json. */
#pragma once

#include "engines/tactics/ai/bot.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

/* Appends the names of the pack's own. */
void roster_add_names(const Pack *pack, json_t *names);

/* Adds an error for each of them whose file has no profile that can be read. */
void roster_check(const Pack *pack, Diagnostics *diagnostics);

/* `*profile` is NULL for a skill's name, and otherwise the file's "Trained" or its first, which
 * the caller releases. */
bool roster_find(const Pack *pack, const char *name, Skill *skill, json_t **profile, Error *err);
