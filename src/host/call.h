/* One HTTP request on its way through a route: a chain of steps on the loop, with work in the store
 * or on a hashing thread between them.
 *
 * A step that returns false has filled `error`, which is the answer. One that returns true without
 * having asked for more is answered with `answer`, or with {} if that is NULL. */
#pragma once

#include "host/secrets.h"

#define SESSION_COOKIE "toybox_session"

typedef struct Call Call;
typedef bool CallStep(Call *call);

/* Runs on the store's thread, under the rules of Job.work. It checks before it writes. */
typedef bool CallWork(Call *call, Db *db);

struct Call {
    Host *host;
    HttpRequest *request;
    json_t *body;
    char table_code[CODE_SIZE]; /* from the path */
    int64_t id;                 /* likewise */
    int64_t now;
    int64_t session; /* 0 when signed out */
    Account me;
    Log *log; /* only during a CallWork */
    Error error;
    json_t *answer;
    Buffer written; /* in place of `answer`, for one that is long */

    /* For a route's own use between its steps. */
    Hashing hashing;
    Account account;
    char *name_key;
    char token[TOKEN_SIZE];
    TableRow table;
    const Ruleset *ruleset; /* released when the call ends */
    int64_t revision;       /* of a draft */
    void *state;
    void (*release)(Call *call); /* optional: frees `state` when the call ends */

    void *fetch; /* private to picture_fetching.c */

    /* Private to call.c. */
    Job job;
    CallWork *work;
    CallStep *then;
    bool refused;
    bool waiting;
    bool answered;
};

Call *call_new(Host *host, HttpRequest *request);

/* Runs a step, and answers and frees the call unless the step has asked for more. */
void call_run(Call *call, CallStep *step);

/* Each of these ends a step, as in `return call_store(…)`. `then` may be NULL. */
bool call_store(Call *call, CallWork *work, CallStep *then);
bool call_read(Call *call, CallWork *work); /* counted against the caller's reads */
bool call_hash(Call *call, HashKind kind, const char *text, CallStep *then);
bool call_wait(Call *call, CallStep *then); /* until call_resume */
bool call_answered(Call *call);             /* the step has answered the request itself */

/* Goes on with a call that waits, from the loop. Unless `ok`, its `error` is the answer. */
void call_resume(Call *call, bool ok);

/* Counts a guess at a secret against the caller's address, and against `name_key` if there is one.
 */
bool call_count_attempt(Call *call);
void call_refund_attempt(Call *call);
