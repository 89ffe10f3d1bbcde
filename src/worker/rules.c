#include "worker/rules.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "base/counters.h"
#include "base/frames.h"
#include "base/logbook.h"
#include "worker/link.h"

/* The watchdog counts CPU time, so this is only for a worker that uses none. */
enum { ANSWER_WITHIN_MS = 60000 };

/* How long a worker is kept from other tables for an undo, which may never be taken up again. */
enum { ENTRY_WITHIN_MS = 2000 };

typedef struct Remote Remote;

struct RulesPool {
    uv_loop_t *loop;
    const Limits *limits;
    TAILQ_HEAD(, Remote) live; /* the longest unused first */
    TAILQ_HEAD(, Remote) waiting;
    int64_t live_count;
    SharedOutcome shared; /* for the games that need no worker */
};

struct Remote {
    Runner runner;
    RulesPool *pool;
    const Ruleset *ruleset;
    Link *link; /* NULL while it has no worker */
    TAILQ_ENTRY(Remote) in_pool;
    uint64_t used_at;

    /* What brings a new worker to the present, as in a REQUEST_RESTORE. */
    Buffer snapshot;
    Buffer entries;
    bool stepped;   /* a replay has moved it away from there */
    bool restoring; /* the next answer is to that, and not to the request */

    const Request *request; /* NULL while idle */
    RunnerDone *done;
    void *context;
    Outcome outcome;
};

static void leave_pool(Remote *remote)
{
    TAILQ_REMOVE(&remote->pool->live, remote, in_pool);
    remote->pool->live_count--;
    remote->link = NULL;
}

static void retire(Remote *remote)
{
    link_close(remote->link);
    leave_pool(remote);
}

static void admit_waiting(RulesPool *pool);

/* The caller of `done` may free the runner, or submit again. */
static void finish(Remote *remote)
{
    RulesPool *pool = remote->pool;
    remote->request = NULL;
    remote->done(remote->context, &remote->outcome);
    admit_waiting(pool);
}

/* The outcome's figures stay as they last were, as the game does. */
static void refuse(Remote *remote, const Error *err, const char *for_author)
{
    outcome_clear(&remote->outcome);
    remote->outcome.verdict = VERDICT_REFUSED;
    remote->outcome.error = *err;
    if (for_author)
        outcome_add_console(&remote->outcome, "error", for_author);
    finish(remote);
}

static void on_ended(void *owner, const WireStop *why)
{
    Remote *remote = owner;
    counters.worker_deaths++;
    logbook_note(LEVEL_WARNING, "worker_died", NOTE_TEXT("program", "toybox-rules"),
                 NOTE_TEXT("pack", remote->ruleset->pack->id), NOTE_TEXT("cause", why->message));
    leave_pool(remote);
    if (!remote->request) {
        admit_waiting(remote->pool);
        return;
    }
    Error err;
    if (why->file[0])
        error_set(&err, ERR_FAULT,
                  "The game's script was stopped at %s:%d: %s. Nothing has changed.", why->file,
                  why->line, why->message);
    else
        error_set(&err, ERR_FAULT, "The game was stopped: %s. Nothing has changed.", why->message);
    Buffer text = { 0 };
    wire_describe_stop(why, &text);
    refuse(remote, &err, buffer_text(&text));
    buffer_free(&text);
}

static void dismiss(Remote *remote, const WireStop *why)
{
    link_close(remote->link);
    on_ended(remote, why);
}

static void set_history(Remote *remote, Slice snapshot, Slice entries)
{
    buffer_clear(&remote->snapshot);
    buffer_clear(&remote->entries);
    buffer_add_slice(&remote->snapshot, snapshot);
    buffer_add_slice(&remote->entries, entries);
    remote->stepped = false;
}

static void remember(Remote *remote)
{
    const Request *request = remote->request;
    const Outcome *outcome = &remote->outcome;
    if (outcome->verdict == VERDICT_ACCEPTED)
        frames_add(&remote->entries, buffer_slice(&outcome->text));
    else if (outcome->verdict == VERDICT_ANSWERED && request->kind == REQUEST_SNAPSHOT)
        set_history(remote, buffer_slice(&outcome->text), slice_of(""));
    else if (outcome->verdict == VERDICT_ANSWERED && request->kind == REQUEST_STEP)
        remote->stepped = true;
}

static void send_request(Remote *remote, const Request *request)
{
    wire_write_request(link_output(remote->link), request);
    link_flush(remote->link);
}

/* The entries that an undo had recalled went with the last worker, so it begins again. */
static void send_request_afresh(Remote *remote)
{
    Request request = *remote->request;
    request.recalled = (Entry){ 0 };
    send_request(remote, &request);
}

static void on_restored(Remote *remote)
{
    remote->restoring = false;
    if (remote->outcome.verdict == VERDICT_REFUSED) {
        retire(remote);
        finish(remote);
    } else if (remote->request->kind == REQUEST_RESTORE || remote->stepped) {
        remote->outcome.restarted = remote->stepped;
        remote->stepped = false;
        finish(remote);
    } else {
        send_request_afresh(remote);
    }
}

/* A log with a gap or a repeat in it could not be opened again. */
static bool follows_on(const Remote *remote, int64_t seq_before)
{
    const Outcome *outcome = &remote->outcome;
    bool may_accept = !remote->restoring && remote->request->kind < REQUEST_VIEW;
    return outcome->verdict != VERDICT_ACCEPTED || (may_accept && outcome->seq == seq_before + 1);
}

static void on_message(void *owner, WireType type, Slice body)
{
    static const WireStop nonsense = { .message = "its worker gave an answer that makes no sense" };
    Remote *remote = owner;
    int64_t seq = remote->outcome.seq;
    if (!remote->request || type != WIRE_OUTCOME || !wire_read_outcome(body, &remote->outcome) ||
        !follows_on(remote, seq)) {
        remote->outcome.seq = seq;
        dismiss(remote, &nonsense);
    } else if (remote->restoring) {
        on_restored(remote);
    } else {
        remember(remote);
        finish(remote);
    }
}

static void start_worker(Remote *remote)
{
    RulesPool *pool = remote->pool;
    Error err;
    LinkEvents events = { remote, on_message, on_ended };
    remote->link = link_open(pool->loop, remote->ruleset, pool->limits, events, &err);
    if (!remote->link) {
        refuse(remote, &err, NULL);
        return;
    }
    TAILQ_INSERT_TAIL(&pool->live, remote, in_pool);
    pool->live_count++;
    remote->used_at = uv_now(pool->loop);
    remote->restoring = true;
    Request restore = { .kind = REQUEST_RESTORE,
                        .data = buffer_slice(&remote->snapshot),
                        .text = buffer_slice(&remote->entries),
                        .unwatched = remote->request->unwatched };
    wire_write_request(link_output(remote->link), &restore);
    link_flush(remote->link);
}

/* An undo that had to begin again whenever it wanted an entry would never end. */
static bool is_in_use(const Remote *remote)
{
    return remote->request || (remote->outcome.verdict == VERDICT_WANTS_ENTRY &&
                               uv_now(remote->pool->loop) - remote->used_at < ENTRY_WITHIN_MS);
}

static bool make_room(RulesPool *pool)
{
    if (pool->live_count < pool->limits->workers)
        return true;
    Remote *remote = NULL;
    TAILQ_FOREACH(remote, &pool->live, in_pool) {
        if (is_in_use(remote))
            continue;
        retire(remote);
        return true;
    }
    return false;
}

static void admit_waiting(RulesPool *pool)
{
    for (Remote *remote; (remote = TAILQ_FIRST(&pool->waiting)) && make_room(pool);) {
        TAILQ_REMOVE(&pool->waiting, remote, in_pool);
        start_worker(remote);
    }
}

static void submit(Runner *runner, const Request *request, RunnerDone *done, void *context)
{
    Remote *remote = OWNER_OF(runner, Remote, runner);
    RulesPool *pool = remote->pool;
    remote->request = request;
    remote->done = done;
    remote->context = context;
    if (request->kind == REQUEST_RESTORE)
        set_history(remote, request->data, request->text);
    if (!remote->link) {
        TAILQ_INSERT_TAIL(&pool->waiting, remote, in_pool);
        admit_waiting(pool);
        return;
    }
    TAILQ_REMOVE(&pool->live, remote, in_pool);
    TAILQ_INSERT_TAIL(&pool->live, remote, in_pool);
    remote->used_at = uv_now(pool->loop);
    send_request(remote, request);
}

static void release(Runner *runner)
{
    Remote *remote = OWNER_OF(runner, Remote, runner);
    if (remote->link)
        retire(remote);
    buffer_free(&remote->snapshot);
    buffer_free(&remote->entries);
    outcome_free(&remote->outcome);
    free(remote);
}

Runner *rules_runner_new(RulesPool *pool, const Ruleset *ruleset)
{
    if (ruleset->rules)
        return runner_local_sharing(game_new(ruleset, pool->limits), &pool->shared);
    Remote *remote = memory_new(sizeof *remote);
    *remote = (Remote){ .runner = { submit, release }, .pool = pool, .ruleset = ruleset };
    return &remote->runner;
}

RulesPool *rules_pool_new(uv_loop_t *loop, const Limits *limits)
{
    RulesPool *pool = memory_new(sizeof *pool);
    *pool = (RulesPool){ .loop = loop, .limits = limits };
    TAILQ_INIT(&pool->live);
    TAILQ_INIT(&pool->waiting);
    return pool;
}

static Remote *first_overdue(const RulesPool *pool)
{
    Remote *remote = NULL;
    TAILQ_FOREACH(remote, &pool->live, in_pool) {
        int64_t unused_ms = (int64_t)(uv_now(pool->loop) - remote->used_at);
        if (unused_ms > (remote->request ? ANSWER_WITHIN_MS : pool->limits->idle_seconds * 1000))
            break;
    }
    return remote;
}

void rules_pool_sweep(RulesPool *pool)
{
    static const WireStop silent = { .message = "its worker did not answer" };
    for (Remote *remote; (remote = first_overdue(pool));)
        dismiss(remote, &silent);
    admit_waiting(pool);
}

int64_t rules_pool_workers(const RulesPool *pool)
{
    return pool->live_count;
}

void rules_pool_free(RulesPool *pool)
{
    outcome_free(&pool->shared.outcome);
    free(pool);
}
