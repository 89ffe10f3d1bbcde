/* How a server is set up. cli/setting_rows.c says what fills each field. The texts are borrowed. */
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

/* The values of a setting that may be repeated. */
typedef ARRAY(const char *) SettingList;

typedef struct {
    const char *listen;
    const char *data;     /* a folder, made if need be */
    const char *database; /* for db_open; NULL for the SQLite file in `data` */
    const char *pg_dump;  /* a program; NULL to migrate PostgreSQL with no backup */
    const char *bus;      /* nats://…; NULL for a server on its own */
    const char *games;
    const char *share; /* holds web/ and standard/ */
    bool registration_open;
    bool accounts_add_packs; /* and not only the administrator */
    Guests guests;
    Fetching fetching;
    const char *remotes_file; /* or NULL */
    Remotes remotes;          /* where drafts may be pushed */
    SettingList stun;         /* stun:… and stuns:… */
    SettingList turn;         /* turn:… and turns:… */
    const char *turn_secret;  /* or NULL */
    bool log_json;
    SettingList trusted_proxies; /* addresses and ranges */
    Limits limits;
} Settings;
