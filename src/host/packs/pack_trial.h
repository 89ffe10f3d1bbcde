/* Tries a pack before it is trusted. These are slow, and safe on any thread. */
#pragma once

#include "host/catalog.h"

/* Takes `pack`, compiles and checks it, and starts one game of it. `pictures` is what
 * pack_pictures_take has taken out. Adds whatever is wrong to `diagnostics`, and returns NULL if
 * that leaves nothing to play. */
Ruleset *pack_trial_examine(const Catalog *catalog, const Limits *limits, Pack *pack,
                            const Pack *pictures, Diagnostics *diagnostics);

/* The same for a pack that is only borrowed. */
void pack_trial_run(const Catalog *catalog, const Limits *limits, const Pack *pack,
                    const Pack *pictures, Diagnostics *diagnostics);

/* Refuses what a new table would. `entry` and `options` may be NULL. */
bool pack_trial_set_up(const Ruleset *ruleset, const Limits *limits, const char *entry,
                       const json_t *options, Error *err);
