/* A whole site on SQLite as one file, and back again. These block, and are for the commands. */
#pragma once

#include "store/backup/archive.h"

/* The names in a backup: DATABASE_FILE, and files under these. */
#define BACKUP_PICTURES "pictures"
#define BACKUP_GAMES "games"

typedef struct {
    const char *data;
    const char *database; /* an SQLite file */
    const char *games;    /* the operator's own folder of games, or NULL */
} SiteFiles;

typedef struct {
    ArchiveLabel label;
    int64_t bytes;
    int64_t pictures;
    int64_t game_files;
    char set_aside[48]; /* the ending given to whatever a restoring displaced, or "" */
} BackupSummary;

/* Works beside a running server. `file` is for its owner alone, and is on disk, whole, or else is
 * as it was. It may replace a backup, but nothing else. */
bool backup_make(const SiteFiles *site, const char *file, BackupProgress *progress,
                 BackupSummary *summary, Error *err);

/* Reads all of it, and refuses one that is damaged, too new or has a name that it should not. */
bool backup_check(const char *file, BackupProgress *progress, BackupSummary *summary, Error *err);

/* Checks it, and then restores it, with any games in the data folder. A folder in use is refused;
 * so is one that is not empty, unless `displaces`, when what is in the way is renamed. Root becomes
 * the folder's owner on the way. */
bool backup_restore(const char *file, const SiteFiles *site, bool displaces,
                    BackupProgress *progress, BackupSummary *summary, Error *err);
