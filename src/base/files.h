/* Plain files and descriptors. After a failure, errno says why. */
#pragma once

#include <sys/stat.h>

#include "base/buffer.h"
#include "base/error.h"

/* Replaces `path` with that of `name` in the running program's folder. */
void files_beside_program(const char *name, Buffer *path);

/* Opens a regular file to read, from `folder` or AT_FDCWD, and fills `facts`. Otherwise -1. */
int files_open_regular(int folder, const char *path, struct stat *facts);

bool files_write(int fd, Slice bytes);

/* Appends all that is left to read. */
bool files_read(int fd, Buffer *out);

/* Fills the empty `out` with the regular file at `path`, unless it has more than `bytes_max`. */
bool files_load(const char *path, int64_t bytes_max, Buffer *out, Error *err);

/* Fills `err` from errno after a failure to write there, and is false. */
bool files_refuse_writing(const char *path, Error *err);

/* Makes or replaces the file. A failure leaves whatever was there. */
bool files_save(const char *path, Slice bytes, Error *err);

/* Makes the folders that `path` is in, as far as it can. */
void files_make_folders_above(const char *path);

/* Removes the folder and all that is in it, as far as it can, following no link. */
void files_remove_tree(const char *folder);
