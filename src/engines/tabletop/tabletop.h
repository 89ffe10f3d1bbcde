/* The free tabletop: pieces, decks and hands, and no rules. See docs/tabletop.md. */
#pragma once

#include "game/ruleset.h"

extern const Engine tabletop_engine;

/* Appends a setup.json for the scene that a save shows. Hands become crates, and what is under fog
 * is hidden; the fog itself, glue and other scenes are left out. `ruleset` is any of this engine's.
 * It may run on any thread. */
bool tabletop_write_set_up(const Ruleset *ruleset, const Limits *limits, Slice save, Buffer *set_up,
                           Error *err);
