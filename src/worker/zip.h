/* The server's side of toybox-zip. These block, so they are not for the event loop. */
#pragma once

#include <stdatomic.h>

#include "pack/pack.h"

/* True for bytes that begin as a zip does. */
bool zip_is_likely(Slice bytes);

/* Adds the archive's files, less the hidden ones, to the empty `pack` and seals it. It refuses
 * links, repeated names, paths that leave the archive, and more than a pack may hold. */
bool zip_unpack(Slice zip, const atomic_bool *cancelled, Pack *pack, Error *err);

/* Fills the empty `zip` with an archive of the pack's files. */
bool zip_pack(const Pack *pack, const atomic_bool *cancelled, Buffer *zip, Error *err);

/* Adds a worker's answer, a frame for each path and one for its bytes, and seals the pack. */
bool zip_read_files(Slice files, Pack *pack);
