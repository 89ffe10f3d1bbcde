/* The playtest lab on a server. Games are played and reports written on threads and in workers of
 * the lowest priority. Each file of the subject is named below. */
#pragma once

#include "host/packs/games.h"
#include "store/lab.h"
#include "trial/report.h"

/* Of the tables that hold replays, which are neither rated nor counted. Git allows no such name. */
#define LAB_BRANCH "lab replay"

typedef enum {
    FORM_REPORT,
    FORM_HTML,
    FORM_PAGE,
    FORM_CSV,
    FORMS,
} ReportForm;

typedef struct {
    const Ruleset *ruleset; /* held */
    char label[BRANCH_SIZE + sizeof "Branch "];
    LabGames of_people;
} RunSide;

/* One series, for one or two versions. From lab_add until `is_done` it belongs to its thread, and
 * the loop only reads what was set before and uses the atomics. */
typedef struct {
    Chore chore; /* whose owner is the run's */
    Host *host;
    int64_t id;
    json_t *series;
    int64_t games; /* for bots to play, on each side */
    RunSide sides[SIDES_MAX];
    size_t side_count;

    atomic_bool has_begun;
    atomic_bool cancelled;
    atomic_llong played;
    bool is_done;
    bool is_forgotten; /* its game has gone */
    Error error;
    Buffer forms[FORMS];
} LabRun;

struct Lab {
    Chores running;
    Chores replaying;
    ARRAY(LabRun *) runs; /* oldest first */
    int64_t last_id;
    Map replayers; /* calls, by account */
};

/* lab.c */
void lab_start(Host *host);
void lab_cancel_all(Host *host); /* the server is stopping */
bool lab_is_idle(const Host *host);
void lab_stop(Host *host);  /* once it is */
void lab_close(Host *host); /* after the loop has ended */

bool lab_has_room(const Host *host, const Account *account, Error *err);
void lab_add(LabRun *run); /* takes it, in place of its owner's last for that game */
void lab_cancel(LabRun *run);

/* The game has gone, and with it the page from which its runs could be cancelled. */
void lab_forget_game(Host *host, const char *game);

/* Each is NULL when the caller has none. */
LabRun *lab_find_run(Call *call); /* by the call's `id`; fills its error */
LabRun *lab_latest_run(const Call *call, const char *game);

/* The game of that id, if the caller may play it; or NULL, having filled the call's error. */
Listing *lab_find_listing(Call *call, const char *id);

/* run.c */
void lab_run_work(Chore *chore);
void lab_run_free(LabRun *run); /* accepts NULL */

/* For the rest of this thread's life, and for every worker that it starts. */
void lab_give_way(void);

/* series.c: what the body of a call asks bots to play under those rules. NULL, having filled the
 * call's error, if they cannot. lab_series_fits says whether other rules will do too. */
json_t *lab_read_series(Call *call, const Ruleset *ruleset);
bool lab_series_fits(const json_t *series, const RunSide *side, Error *err);

/* recording.c: has the match that has just ended kept for the lab, if people played it through.
 * `result` is as in an Outcome. */
void lab_record_match(Table *table, int64_t seq, const json_t *result);
