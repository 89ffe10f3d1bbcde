/* The pictures' files, in the data folder. A file is whole before it has its name, and never
 * changes. All of this is safe on any thread.
 *
 * With PostgreSQL the folder is only a cache of the vault. Whatever may ask the vault says that it
 * blocks, and is not for the loop or the store's thread. */
#pragma once

#include "store/picture_vault.h"

typedef struct {
    int pictures;
    int scratch;         /* for files on their way in or out */
    PictureVault *vault; /* NULL with SQLite */
} PictureFolder;

/* Makes the folders if need be, and clears away what a crash left. */
bool picture_folder_open(PictureFolder *folder, const char *data, Error *err);

/* Makes it a cache, if `database` is a PostgreSQL URL rather than a file or NULL. */
bool picture_folder_share(PictureFolder *folder, const char *database, Error *err);
void picture_folder_close(PictureFolder *folder);

/* Whether the site has the picture. This blocks. */
bool picture_folder_has(const PictureFolder *folder, const char *name);

/* Returns a descriptor and fills `size`, or returns -1. This blocks. */
int picture_folder_read(const PictureFolder *folder, const char *name, size_t *size);

/* The same two, for the folder alone. */
bool picture_folder_has_cached(const PictureFolder *folder, const char *name);
int picture_folder_read_cached(const PictureFolder *folder, const char *name, size_t *size);

/* Copies the picture from the vault, if only that has it. False if the disk refuses. This blocks.
 */
bool picture_folder_cache(const PictureFolder *folder, const char *name, Error *err);

/* Adds those that it lacks, and returns once all are on disk. This blocks. */
bool picture_folder_add(const PictureFolder *folder, const Pictures *pictures, Error *err);

/* Removes the file, unless it has been added again since that time, in milliseconds since 1970:
 * whoever did so is about to note it in the store. This blocks. */
void picture_folder_remove(const PictureFolder *folder, const char *name, int64_t unless_since);

/* Returns the descriptor of an empty file that is gone once it is closed, or -1 with `err` filled.
 */
int picture_folder_scratch(const PictureFolder *folder, Error *err);

/* Refuses if that many more bytes would leave the database too little of the disk. */
bool picture_folder_has_room(const PictureFolder *folder, int64_t bytes, Error *err);

/* Fills `err` from errno after a failed write, tells the operator, and is false. */
bool picture_folder_refuse(Error *err);
