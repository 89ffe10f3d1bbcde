/* Copies of an SQLite database, as it was at one moment, while others go on writing to it. */
#pragma once

#include "store/backup/progress.h"

enum { SQLITE_APPLICATION_ID = 0x546f7962 /* "Toyb" */ };

/* Makes `to`, which must not exist, for its owner alone, and sets `version` to the number of
 * migrations that it has had. It is not synced, and a failure may leave part of it.
 * `progress` may be NULL. */
bool sqlite_copy(const char *from, const char *to, BackupProgress *progress, int64_t *version,
                 Error *err);

/* Leaves a whole copy on disk as PATH.version-N, in place of any other, before a migration. */
bool sqlite_copy_before_migrating(const char *path, int64_t version, Error *err);
