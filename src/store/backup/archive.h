/* A backup's file: an SQLite database that holds other files in parts, with a digest of them all.
 * docs/backups.md gives the format. Memory does not grow with its size. */
#pragma once

#include "base/buffer.h"
#include "store/backup/progress.h"

enum {
    ARCHIVE_FORMAT = 1,
    ARCHIVE_PART_BYTES = 1 << 20,
};

typedef struct Archive Archive;

typedef struct {
    char made[sizeof "2000-01-01T00:00:00Z"];
    char release[32];
    int64_t database_version;
} ArchiveLabel;

/* Valid until the next is read. A file's parts come together, and in order. */
typedef struct {
    const char *path; /* not to be trusted */
    bool is_first;
    Slice bytes;
} ArchivePart;

/* True for a file that begins as a backup does, of any format. */
bool archive_is_at(const char *path);

/* Each returns NULL, with `err` filled, on failure, and borrows `path`. */
Archive *archive_create(const char *path, Error *err);
Archive *archive_open(const char *path, ArchiveLabel *label, Error *err);
void archive_close(Archive *archive); /* accepts NULL */

bool archive_has(Archive *archive, const char *path);

/* Adds all that is left to read of `fd`. */
bool archive_add(Archive *archive, const char *path, int fd, BackupProgress *progress, Error *err);

/* Until this is done it does not open. It is not synced. */
bool archive_finish(Archive *archive, const ArchiveLabel *label, Error *err);

typedef bool ArchiveVisitor(void *context, const ArchivePart *part, Error *err);

/* Gives each part to `visit`. Only a true result shows that they were undamaged and all there. */
bool archive_read(Archive *archive, ArchiveVisitor *visit, void *context, Error *err);

/* The bytes in its files, as it claims or as added so far. */
int64_t archive_bytes(const Archive *archive);
