/* The games in the lobby: those in the games folder, and those added as a zip or from git. All of
 * it belongs to the event loop, which never waits for it. Each file of the subject is named below.
 */
#pragma once

#include "host/call.h"

typedef enum {
    ORIGIN_FOLDER,
    ORIGIN_ZIP,
    ORIGIN_GIT,
    ORIGIN_DRAFT,     /* the workshop keeps these, and brings them up to date */
    ORIGIN_PUBLISHED, /* a snapshot of a draft */
} Origin;

enum {
    COMMIT_SIZE = 65,
    FOLDER_SIZE = PACK_PATH_BYTES_MAX + 1,
};

/* One line of a game's versions: the main one, or a branch. */
typedef struct {
    char branch[BRANCH_SIZE];        /* "" for the main one */
    char version[PACK_VERSION_SIZE]; /* the last good one, or "" */
    char commit[COMMIT_SIZE];        /* which that came from */
    char folder[FOLDER_SIZE];        /* where in that the game lies: "" or "a/b/" */
    const Ruleset *ruleset;          /* of that version; NULL until it is in memory */
    bool is_lost;                    /* it could not be brought there */
    bool is_stale;                   /* a newer one is to be looked for */
    bool is_behind;                  /* the one last found was not good */
    char tried[COMMIT_SIZE];         /* the commit last found */
    Diagnostics found;               /* what is wrong with that one */
} Edition;

typedef struct {
    int64_t account;
    char branch[BRANCH_SIZE];
} Choice;

typedef enum {
    STEP_NONE,
    STEP_ASKING,
    STEP_FETCHING,
    STEP_CHECKING,
    STEP_STORING,
} UpdateStep;

typedef struct {
    Host *host;
    char *id;
    Origin origin;
    char *place;               /* a path, a URL, or "" */
    ARRAY(Edition *) editions; /* the main one first */

    uint64_t fingerprint; /* a folder's */
    Pack *upload;         /* waiting to be examined */
    int64_t number;       /* these two are an added one's */
    int64_t owner;
    json_t *publication; /* a published one's, as store/publications.h gives it */
    json_t *branches;    /* as git_list_branches gives them; NULL until they are known */
    bool wants_branches;
    int64_t checked; /* when they were last listed */
    ARRAY(Choice) choices;

    /* In a cluster. */
    json_t *followed;  /* what the store last had about it */
    int64_t worked_at; /* the node that last fetched or checked it */
    UpdateStep step_there;

    /* It does one thing at a time, and is freed only between them. */
    bool busy;
    bool removed;
    atomic_int step;
    atomic_int percent;
} Listing;

/* A call that waits for the games folder to be looked at, and for what was found to be read. */
typedef struct {
    Call *call;
    const char *id; /* NULL for every game */
    int64_t survey; /* the first that began after it came */
} Waiter;

struct Games {
    ARRAY(Listing *) listings;
    ARRAY(Waiter) waiters;
    char *scratch; /* where git works */

    /* Apart, so that a look at the folder waits for no slow pack, and a pack for no slow site. */
    Chores surveying;
    Chores reading;
    Chores fetching;
    int64_t work; /* what is under way, on those or in the store */

    int64_t surveys_begun;
    int64_t surveys_ended;
    uint64_t survey_due_at;
    int64_t changes; /* to the added and published games, ever */
    bool changed;    /* since the lobby was last told */
    bool may_have_garbage;
    Map converting; /* pictures, by name */
    int converters; /* those of them that have begun */
};

/* games.c */
bool games_check_folder(const char *folder, Error *err);
void games_open(Host *host, Db *db);
void games_start(Host *host);
void games_tick(Host *host);
void games_cancel(Host *host); /* the server is stopping */
bool games_are_idle(const Host *host);
void games_stop(Host *host);  /* once they are */
void games_close(Host *host); /* after the loop has ended */

/* Ends a step, and goes on once the game `id`, or with NULL every game, is as its files are now. */
bool games_await(Call *call, const char *id, CallStep *then);
void games_wake_waiters(Host *host);

/* The newest version for a table, if that is not the one that it has. Borrowed; may be NULL. */
const Ruleset *games_newer(const Host *host, const TableRow *table);

/* listing.c. Those that look for something are NULL when there is none. */
Listing *listing_new(Host *host, const char *id, Origin origin, const char *place); /* in no list */
Listing *listing_add(Host *host, const char *id, Origin origin, const char *place);
Listing *listing_recall_added(Host *host, const json_t *row); /* of listings_read */
Listing *listing_by_id(const Host *host, const char *id);
Listing *listing_open_to(const Host *host, const char *id, const Account *account); /* for routes */
bool listing_is_open_to(const Listing *listing, const Account *account); /* to see, play and copy */
void listing_remove(Listing *listing); /* for good; it may be freed at once */
void listing_forget(Listing *listing); /* the same, when the store knows already */
void listing_free(Listing *listing);
Edition *listing_edition(const Listing *listing, const char *branch);
Edition *listing_add_edition(Listing *listing, const char *branch); /* unless it is there */
void listing_set_version(Listing *listing, Edition *edition,
                         const char *version); /* a stored one */
void listing_drop_unused_editions(Listing *listing);
void listing_choose(Listing *listing, int64_t account, const char *branch);
Edition *listing_chosen(const Listing *listing, int64_t account); /* never NULL */
const char *listing_commit(const Listing *listing, const char *branch);
void listing_note_change(Listing *listing); /* tells the lobby and its tables */
bool listing_is_managed_by(const Listing *listing, const Account *account);

/* routes_games.c. Each fills the call's error: for a branch that cannot be had, and for too many
 * checks for updates. */
bool routes_check_branch(Call *call, const Listing *listing, const char *branch);
bool routes_count_check(Call *call);

/* describing.c: the protocol's `Game`, and its `PackProgress` or null. */
json_t *describing_game(const Listing *listing, const Account *reader);
json_t *describing_progress(const Listing *listing);

/* watching.c: finds what has changed in the games folder. */
void watching_survey(Host *host); /* unless one is under way */

/* updating.c: brings a listing to what is wanted of it. */
void updating_go_on(Listing *listing);
void updating_retry_lost(Listing *listing); /* the machine may only have been short of something */
bool updating_is_settled(const Listing *listing); /* as far as it can be without the network */
