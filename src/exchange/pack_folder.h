/* Writes a pack out as a new folder. */
#pragma once

#include "pack/pack.h"

/* Refuses a path that is taken by anything but an empty folder. */
bool pack_folder_is_free(const char *folder, Error *err);

/* Makes a folder of both packs' files. It appears whole or not at all. */
bool pack_folder_write(const Pack *game, const Pack *pictures, const char *folder, Error *err);
