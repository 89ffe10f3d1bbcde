/* The server's side of toybox-git. These block, so they are not for the event loop. */
#pragma once

#include "base/json.h"
#include "pack/pack.h"
#include "worker/fetch.h"

typedef struct {
    const char *url;
    const char *scratch; /* a folder in which to make one for the time being */
    Fetching fetching;
    int64_t seconds;
    const atomic_bool *cancelled;
    atomic_int *percent;
} Repository;

/* Refuses an address that this setting never fetches from. */
bool git_check_url(const char *url, Fetching fetching, Error *err);

/* {main: name, commits: {name: commit}}, which the caller releases. Names are shorter than
 * `name_size`. On failure returns NULL and fills `err`, as does the next. */
json_t *git_list_branches(const Repository *repository, size_t name_size, Error *err);

/* Runs one of worker/git_job.h's jobs, and appends its answer. */
bool git_run(const Repository *repository, const char *name, const char *branch, Slice input,
             Buffer *result, Error *err);

/* The branch's regular files, but for the hidden ones, sealed. */
Pack *git_fetch(const Repository *repository, const char *branch, const char *id, Error *err);
