/* Clearing out: a look at what could go, and then its removal. Each is done in slices, and all
 * that passes from one slice to the next is stored, so any process can do the next at any time. */
#pragma once

#include "base/json.h"
#include "store/picture_uses.h"
#include "store/unused_pictures.h"

typedef enum {
    CLEARING_NONE,
    CLEARING_FORGETTING, /* the last look's pictures */
    CLEARING_COUNTING_TABLES,
    CLEARING_LISTING_PICTURES,
    CLEARING_SEARCHING,
    CLEARING_COUNTING_GUESTS,
    CLEARING_READY,
    CLEARING_ERASING, /* whatever a crash left of deleted accounts */
    CLEARING_REMOVING_TABLES,
    CLEARING_REMOVING_PICTURES,
    CLEARING_REMOVING_GUESTS,
    CLEARING_DONE,
} ClearingStage;

typedef struct {
    int64_t tables[TABLE_FATES];
    Amount pictures;
    int64_t guests;
} Haul;

typedef struct {
    ClearingStage stage;
    int64_t began;
    int64_t days;
    Haul found;
    Haul removed;

    /* Private to clearing.c. */
    UseSearch search; /* its cursor serves every stage */
    int64_t emptying; /* a table */
} Clearing;

/* What a slice leaves its caller to do after the commit. The caller frees each `items`. */
typedef struct {
    FatedTables closed; /* to be shut */
    Pictures files;     /* to be removed */
} Leftovers;

Clearing clearing_read(Db *db);
void clearing_save(Db *db, const Clearing *clearing);

/* A look at what has been unused for that many days. */
Clearing clearing_new(int64_t now, int64_t days);

bool clearing_has_work(const Clearing *clearing);
void clearing_do_slice(Db *db, Log *log, Clearing *clearing, Leftovers *leftovers);

/* The protocol's `Clearing`, which the caller releases. */
json_t *clearing_describe(const Clearing *clearing);
