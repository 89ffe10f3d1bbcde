/* The pictures' bytes in PostgreSQL, where every node can find them. It has a connection of its
 * own, so that no table's commit waits behind a picture. All of this is safe on any thread, and
 * blocks. */
#pragma once

#include "store/pictures.h"

typedef struct PictureVault PictureVault;

PictureVault *picture_vault_open(const char *url, Error *err);
void picture_vault_close(PictureVault *vault); /* accepts NULL */

/* Whether it has the picture, whose bytes replace `bytes` unless that is NULL. While the database
 * is away this waits, as the store does, so that nothing is exported without its pictures. */
bool picture_vault_read(PictureVault *vault, const char *name, Buffer *bytes);

/* Adds those that it lacks, and returns once all are committed. */
bool picture_vault_add(PictureVault *vault, const Pictures *pictures, Error *err);

/* Adds one as part of the caller's transaction. */
void picture_vault_put(Db *db, const Picture *picture);

/* Removes one likewise, on the terms of picture_folder_remove. Does nothing on SQLite. */
void picture_vault_remove(Db *db, const char *name, int64_t unless_since);
