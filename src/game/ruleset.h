/* A pack made ready to play: its manifest read and its rules compiled by its engine. */
#pragma once

#include "game/engine.h"

#define MANIFEST "game.json"

typedef struct {
    Pack *pack;
    const Engine *engine;
    void *rules;
    char *name;
    char *about;
} Ruleset;

/* Takes `pack`, whatever happens, and borrows `standard`. `engines` ends with NULL.
 * Returns NULL when it has added to `diagnostics`. */
Ruleset *ruleset_new(Pack *pack, const Pack *standard, const Engine *const *engines,
                     Diagnostics *diagnostics);
void ruleset_free(Ruleset *ruleset); /* accepts NULL */
