/* Copies a whole site from SQLite and its pictures folder into PostgreSQL. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef struct {
    int64_t accounts;
    int64_t tables;
    int64_t entries; /* of the log */
    int64_t pictures;
} SiteMoved;

/* The caller holds the data folder's lock. The database at `url` must hold no site and have no
 * server. It gets everything or nothing, and the old site is only migrated and read. */
bool site_move(const char *sqlite_file, const char *data, const char *url, SiteMoved *moved,
               Error *err);
