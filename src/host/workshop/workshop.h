/* The workshop's drafts while they are in use. Each has a listing that is in no lobby and that only
 * its owner can name, so tables and the lab treat it as any other game. All of it belongs to the
 * event loop. Each file of the subject is named below, and docs/workshop.md lists the routes. */
#pragma once

#include "host/packs/games.h"
#include "store/drafts.h"

#define NO_SUCH_DRAFT "There is no such draft."

typedef struct {
    Call *call;
    int64_t revision;
} BenchWaiter;

/* A draft in memory. Its listing's one edition has the last good ruleset, and what is wrong with
 * the revision `checked`. */
typedef struct {
    int64_t id;
    Listing *listing;
    char name[TITLE_SIZE];
    char engine[DRAFT_ENGINE_SIZE];
    int64_t checked; /* -1 before the first check */
    ARRAY(BenchWaiter) waiters;
    uint64_t used_at;
} Bench;

typedef enum {
    ERRAND_QUICK, /* what somebody waits for between keystrokes */
    ERRAND_SLOW,
    ERRAND_KINDS,
} ErrandKind;

struct Workshop {
    ARRAY(Bench *) benches;
    Chores chores[ERRAND_KINDS];
    LIST_HEAD(, Errand) errands;
};

/* benches.c. Its work counts as the games', so it is idle when they are. */
void workshop_start(Host *host);
void workshop_tick(Host *host);
void workshop_cancel(Host *host); /* the server is stopping */
void workshop_stop(Host *host);
void workshop_close(Host *host); /* after the loop has ended */

Bench *workshop_bench(const Host *host, int64_t draft); /* NULL unless it is in memory */
void workshop_forget(Host *host, int64_t draft);        /* it has been deleted */
void workshop_free_bench(Bench *bench);

/* Ends a step, and goes on once the draft's latest revision has been checked; or at once, if the
 * caller has no such draft. It leaves the call's `state` alone. */
bool workshop_await(Call *call, int64_t draft, CallStep *then);

/* For that next step: the caller's draft `call->id`. NULL, with the call's error filled, if there
 * is none. It lasts only for the step. */
Bench *workshop_own_bench(Call *call);

/* The same, to fill the call's `ruleset` with the last good version. */
bool workshop_hold_rules(Call *call);

/* checking.c: lets those waiters go whose revision has been checked, and checks for the others. */
void checking_go_on(Bench *bench);

/* errands.c. Ends a step, and runs `work` on a thread, where it may use the call. */
bool workshop_run_errand(Call *call, ErrandKind kind, CallStep *work, CallStep *then);

/* routes.c. The first reads the caller's draft `call->id`, or fills the call's error. */
bool workshop_find_draft(Call *call, Db *db, DraftRow *draft);
json_t *workshop_describe(const DraftRow *draft); /* the protocol's `DraftCard` */

CallStep route_list_drafts, route_rename_draft, route_delete_draft, route_check_draft,
    route_outline_draft, route_draft_history, route_draft_pictures;

/* recording.c. A draft's table has its dice from this alone, so that a test can have the same. */
int64_t workshop_seed(const Host *host, const char *table_code);
CallStep route_record_test;

/* starting.c, listing_files.c, files.c, set_up.c, testing.c */
CallStep route_start_draft, route_draft_files, route_read_draft_file, route_write_draft_file,
    route_delete_draft_file, route_add_draft_picture, route_replace_set_up, route_test_draft;
