/* The games that this server can play. Each ruleset lasts as long as the catalog. */
#pragma once

#include "game/ruleset.h"

typedef struct {
    Pack *standard;
    Limits limits;              /* the standard ones, until its owner sets others */
    ARRAY(Ruleset *) installed; /* in order of name */
    ARRAY(Ruleset *) older;     /* versions that only stored tables name */
} Catalog;

/* Every engine of this release, ending with NULL. */
extern const Engine *const engines[];

/* Reads the standard pieces, and no games yet. On failure returns NULL and fills `err`. */
Catalog *catalog_new(const char *share, Error *err);
void catalog_free(Catalog *catalog); /* accepts NULL */

/* NULL when there is none. */
const Ruleset *catalog_by_id(const Catalog *catalog, const char *id);
const Ruleset *catalog_by_version(const Catalog *catalog, const char *version);

/* Takes a pack that a stored table names. NULL, with `err` filled, if it does not compile. */
const Ruleset *catalog_add_older(Catalog *catalog, Pack *pack, Error *err);
