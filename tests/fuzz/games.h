/* The games that ship, with their rules in this process. All of it lasts until the program ends. */
#pragma once

#include "host/catalog.h"
#include "trial/sitting.h"

const Catalog *games_catalog(void);

/* `folder` is from the top of the project, as in "games/chess". */
const Ruleset *games_ruleset(const char *folder);

/* As ruleset_new, with every engine. */
Ruleset *games_compile(Pack *pack, Diagnostics *diagnostics);

/* Sets the game up, seats the fewest who can play but at least `players`, and starts. NULL if it
 * refuses; otherwise the caller releases it. */
Sitting *games_begin(const Ruleset *ruleset, int64_t players, SittingListener *listener,
                     void *context);

/* Has bots make up to that many moves, if the game has any. */
void games_play_at_random(const Ruleset *ruleset, Sitting *sitting, int moves);

/* A listener that requires all of an outcome to be fit to send and to store. */
SittingListener games_check_outcome;

/* Replaces `snapshot` with that of the game. */
void games_take_snapshot(Sitting *sitting, Buffer *snapshot);

/* Requires the game's snapshot to open as the same game. */
void games_require_recovery(const Ruleset *ruleset, Sitting *sitting);
