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

/* Leaves only the game, which may be at the top of the sealed `archive` or in one of its folders.
 * ERR_NOT_FOUND unless there is exactly one. `what` begins the refusal: "That zip". */
bool pack_trim_to_game(Pack *archive, const char *what, Error *err);

/* Fills what that would take off each path: "" or "a/b/". */
void pack_find_game_folder(const Pack *archive, char *folder, size_t size);

/* True when the folder has one of the files that mark a game. */
bool pack_is_in_folder(const char *folder);

/* The real path of the game that `folder` is only a part of, although it looks like one itself; or
 * NULL. The caller frees it. */
char *pack_enclosing_tree(const char *folder);

/* Appends those files' names, as "a, b or c", and returns the text. */
const char *pack_name_markers(Buffer *out);

/* The id of the pack at `path`: its last part, without a zip's ending. The caller frees it. */
char *pack_id_for(const char *path);

/* The file that a look's `/pictures/NAME` stands for. NULL for any other address, and when the pack
 * lacks it. */
const PackFile *pack_picture(const Pack *pack, const char *address);
