/* The versions of packs, so that a table outlives its game's files. A large one is written and read
 * in parts, each a job of its own, so that no table's move waits long behind it. */
#pragma once

#include "pack/pack.h"
#include "store/db.h"

#define PACK_HASH_SIZE 33

enum {
    PACK_PART_BYTES = 2 << 20,
    PACK_ROW_BYTES = 2048, /* what a file costs besides its bytes, so a part has at most 1,024 */
};

/* The first stores a file's bytes, unless they are there, and fills their hash. The second deletes
 * them, unless a version or a draft has them. */
void packs_keep_content(Db *db, Slice bytes, char hash[PACK_HASH_SIZE]);
void packs_release_content(Db *db, const char *hash);

/* Stores some of the files from index `from` on, and returns the index to go on from. The version
 * is whole once that is the number of its files. */
size_t packs_keep_part(Db *db, const Pack *pack, size_t from);

/* With `only_main`, one that has only ever been a branch's does not count. */
bool packs_is_kept(Db *db, const char *id, const char *version, bool only_main);

/* False for a version that only drafts have, unless the account owns one or is at its table. A hash
 * is no secret: that of a known game with a small change can be worked out. */
bool packs_is_shown_to(Db *db, const char *version, int64_t account);

/* Adds the files that follow the pack's last one. False when there were none. */
bool packs_read_part(Db *db, const char *version, Pack *pack);

/* Fills the hash of one file's bytes, and appends those to `data` unless that is NULL. */
bool packs_read_file(Db *db, const char *version, const char *path, char hash[PACK_HASH_SIZE],
                     Buffer *data);

/* Deletes one version that no table, save, edition or playtest names and that is not in `spared`, a
 * JSON list of versions. False when there is none. */
bool packs_collect_one(Db *db, Slice spared);
