/* Writes a zip of any size straight to a file, a piece at a time and without compression.
 * toybox-zip cannot do this: it holds a whole archive in memory. These block. After a failure,
 * errno says why. */
#pragma once

#include "base/buffer.h"

/* Its fields are private to zip_stream.c. Zero may be freed. */
typedef struct {
    int fd;
    uint32_t stamp;
    uint64_t written;
    uint64_t entries;
    Buffer directory;

    /* The entry that is open, if its path is not empty. */
    Buffer path;
    uint64_t offset;
    uint64_t size;
    uint32_t crc;
} ZipStream;

/* Borrows `fd`, an empty file. `time`, in milliseconds since 1970, dates every entry. */
ZipStream zip_stream_new(int fd, int64_t time);
void zip_stream_free(ZipStream *zip);

/* Begins an entry, or adds to the last if it has the same path. One entry holds under 4 GB. */
bool zip_stream_add(ZipStream *zip, const char *path, Slice bytes);
bool zip_stream_finish(ZipStream *zip);
