/* The rulesets in memory, each for as long as something holds it. But for `standard` and `limits`,
 * it belongs to the event loop's thread. */
#pragma once

#include "game/ruleset.h"

typedef struct {
    Ruleset *ruleset;
    int64_t holders;
} Held;

typedef struct {
    Pack *standard;
    Limits limits; /* the standard ones, until its owner sets others */
    ARRAY(Held) held;
} Catalog;

/* Every engine of this release, ending with NULL. */
extern const Engine *const engines[];

/* Reads the standard pieces, and no games yet. On failure returns NULL and fills `err`. */
Catalog *catalog_new(const char *share, Error *err);
void catalog_free(Catalog *catalog); /* accepts NULL */

/* Each returns a ruleset for the caller to release. The first takes `ruleset`, and may answer with
 * an equal one that was here before; the second is NULL when there is none. */
const Ruleset *catalog_adopt(Catalog *catalog, Ruleset *ruleset);
const Ruleset *catalog_find(Catalog *catalog, const char *id, const char *version);
const Ruleset *catalog_hold(Catalog *catalog, const Ruleset *ruleset);
void catalog_release(Catalog *catalog, const Ruleset *ruleset); /* accepts NULL */
