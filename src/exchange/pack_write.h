/* Making packs. These block, and are safe on any thread. */
#pragma once

#include <stdatomic.h>

#include "base/json.h"
#include "pack/pack.h"
#include "store/picture_folder.h"

typedef struct {
    const char *name;
    json_t *set_up; /* as in setup.json */
    Slice rules;    /* may be empty */
} TabletopGame;

/* A sealed pack of the game's own files, without pictures. */
Pack *pack_write_game(const TabletopGame *game);

/* The same with its pictures; or NULL. A picture that the folder lacks is replaced in the set-up by
 * a standard one, so that the pack still opens. */
Pack *pack_write_whole(const TabletopGame *game, const PictureFolder *folder, Error *err);

/* A sealed copy of a pack whose pictures were taken out, with those that its files name put back.
 */
Pack *pack_write_copy(const Pack *pack, const PictureFolder *folder);

/* Writes a zip of the whole game to `fd`. */
bool pack_write_zip(const TabletopGame *game, const PictureFolder *folder,
                    const atomic_bool *cancelled, int fd, Error *err);
