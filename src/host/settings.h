/* How a server is set up. The texts are borrowed. */
#pragma once

#include "base/limits.h"
#include "worker/fetch.h"
#include "worker/git_remotes.h"

typedef enum {
    GUESTS_ON,
    GUESTS_INVITED,
    GUESTS_OFF,
} Guests;

/* By Guests, ending with NULL. */
extern const char *const guests_names[];

typedef struct {
    const char *listen;
    const char *data;     /* a folder, made if need be */
    const char *database; /* an SQLite file; NULL for the one in `data` */
    const char *games;
    const char *share; /* holds web/ and standard/ */
    bool registration_open;
    bool accounts_add_packs; /* and not only the administrator */
    Guests guests;
    Fetching fetching;
    Remotes remotes; /* where drafts may be pushed */
    Limits limits;
} Settings;
