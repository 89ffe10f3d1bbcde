/* A pack from wherever it lies, with its pictures. These block, and a zip is read by a worker. */
#pragma once

#include <stdatomic.h>

#include "pack/pack.h"

/* Reads the folder or the zip at `path`. The caller releases the sealed pack with pack_free.
 * On failure returns NULL and fills `err`. */
Pack *pack_open(const char *id, const char *path, Error *err);

#define PACK_ZIP_ENDING ".zip"

/* True for a name with that ending, in any case. */
bool pack_has_zip_name(const char *name);

/* As pack_open, for a zip's bytes. The game may be at its top, or in one of its folders. A sound
 * zip that is not a pack is ERR_NOT_FOUND. */
Pack *pack_from_zip(const char *id, Slice zip, const atomic_bool *cancelled, Error *err);

/* The file that a look's `/pictures/NAME` stands for. NULL for any other address, and when the pack
 * lacks it. */
const PackFile *pack_picture(const Pack *pack, const char *address);
