/* Versions of packs on their way into and out of the store. A version is stored before any table
 * can name it. */
#pragma once

#include "host/host.h"

/* With NULL, `err` says why. */
typedef void VersionDone(void *context, const Ruleset *ruleset, const Error *err);

typedef struct {
    const char *id;
    const char *version;
    bool only_main; /* one that has only ever been a branch's will not do */
} Version;

/* Gives `done` the ruleset, for it to release, which the first may do before it returns. A version
 * that is not kept is ERR_NOT_FOUND. */
void versions_open(Host *host, Version version, VersionDone *done, void *context);
void versions_open_later(Host *host, Version version, VersionDone *done, void *context);

/* Stores a ruleset that the caller holds, and later gives it back. */
void versions_keep(Host *host, const Ruleset *ruleset, VersionDone *done, void *context);

void versions_list_held(const Host *host, Buffer *out); /* as JSON */

/* Deletes the stored versions that nothing names and nothing holds. */
void versions_collect(Host *host);
