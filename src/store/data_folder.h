/* The folder that holds a site on one machine. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define DATABASE_FILE "toybox.sqlite"
#define LOCK_FILE "lock"

/* Does nothing if it is there. */
bool data_folder_make(const char *folder, Error *err);

/* Makes the folder if need be, and returns the descriptor that holds its lock, or -1. Two servers
 * would each own every table. */
int data_folder_claim(const char *folder, Error *err);

/* When root runs a command on another user's folder, the process becomes that user for good, so
 * that the server can use what it writes. Otherwise this does nothing. */
bool data_folder_become_owner(const char *folder, Error *err);

/* Returns once the file, or the folder's list of names, is on disk. After a failure, errno says
 * why. */
bool data_folder_sync(const char *path);
bool data_folder_sync_above(const char *path); /* the folder that it is in */

/* Gives a finished draft its name, and returns once both are on disk. */
bool data_folder_put_in_place(const char *draft, const char *path, Error *err);
