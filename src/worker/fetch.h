/* The server's side of toybox-fetch. It blocks, so it is not for the event loop. */
#pragma once

#include "worker/fetch_job.h"
#include "worker/media.h"

typedef enum {
    FETCHING_PUBLIC,
    FETCHING_ANY, /* private and loopback addresses too */
    FETCHING_OFF,
} Fetching;

/* By Fetching, ending with NULL. */
extern const char *const fetching_names[];

typedef struct {
    const char *url;
    Slice bytes;
    Error error; /* ERR_NONE when it came */
} Fetched;

/* Fetches up to FETCH_BATCH pictures into the empty `storage`, which the caller frees. It is false
 * only when none could be tried. */
bool fetch_all(Media media, Fetching fetching, Fetched *files, size_t count, Buffer *storage,
               Error *err);
