/* The versions of packs that tables name, so that a table outlives its game's folder. */
#pragma once

#include "pack/pack.h"
#include "store/db.h"

/* Does nothing if this version is there already. */
void packs_keep(Db *db, const Pack *pack);

/* NULL when the version is not there whole. The caller releases the pack. */
Pack *packs_read(Db *db, const char *id, const char *version);
