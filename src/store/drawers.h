/* The drawers, or folders, of a library. They nest, and items.h has what is in them. */
#pragma once

#include "store/db.h"

/* A library's owner is an account's id, this, or a parcel on its way (see parcels.h). */
enum { OWNER_PUBLIC = 0 };

/* Stands for a drawer where something is in none. */
enum { DRAWER_TOP = 0 };

int64_t drawers_add(Db *db, int64_t owner, int64_t parent, const char *name);
int64_t drawers_count(Db *db, int64_t owner);
bool drawers_is_own(Db *db, int64_t owner, int64_t drawer);

/* True when `drawer` is `outer`, or inside it at any depth. */
bool drawers_is_within(Db *db, int64_t drawer, int64_t outer);

void drawers_rename(Db *db, int64_t drawer, const char *name);
void drawers_move(Db *db, int64_t drawer, int64_t parent);

/* Removes it with all that is inside it. DRAWER_TOP empties the library. */
void drawers_remove(Db *db, int64_t owner, int64_t drawer);

/* Writes the keys "drawers" and "items" of an open JSON object, each oldest first. `whole` is as
 * for items_write_list. */
void drawers_write(Db *db, int64_t owner, bool whole, Buffer *out);
