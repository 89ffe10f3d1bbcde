#include "host/call.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/counters.h"
#include "base/logbook.h"
#include "base/text.h"

static unsigned status_for(ErrorCode code)
{
    static const unsigned statuses[] = {
        [ERR_NONE] = 200,      [ERR_INVALID] = 400,  [ERR_SIGNED_OUT] = 401,  [ERR_FORBIDDEN] = 403,
        [ERR_NOT_FOUND] = 404, [ERR_CONFLICT] = 409, [ERR_NEEDS_HOST] = 409,  [ERR_ILLEGAL] = 422,
        [ERR_LIMIT] = 413,     [ERR_TOO_FAST] = 429, [ERR_UNAVAILABLE] = 503, [ERR_FAULT] = 500,
        [ERR_RATED] = 409,
    };
    return statuses[code];
}

Call *call_new(Host *host, HttpRequest *request)
{
    Call *call = memory_new(sizeof *call);
    call->host = host;
    call->request = request;
    call->now = host_time();
    return call;
}

/* The rest of a path can be a secret, such as a picture's name. */
static Slice start_of_path(const char *path)
{
    size_t skipped = text_starts_with(path, "/api/") ? strlen("/api/") : 1;
    return (Slice){ path, *path ? skipped + strcspn(path + skipped, "/") : 0 };
}

static void note_refusal(const Call *call)
{
    counters.refusals[call->error.code]++;
    if (call->error.code == ERR_FAULT)
        logbook_note(LEVEL_ERROR, "request_failed", NOTE_TEXT("method", http_method(call->request)),
                     NOTE_SLICE("path", start_of_path(http_path(call->request))),
                     NOTE_TEXT("cause", call->error.message));
}

static void answer_with_json(Call *call, bool ok)
{
    if (!ok) {
        note_refusal(call);
        json_decref(call->answer);
        call->answer = json_pack("{s{ss ss}}", "error", "code", error_name(call->error.code),
                                 "message", call->error.message);
    }
    if (call->answer) {
        buffer_clear(&call->written);
        json_write(&call->written, call->answer);
    }
    http_add_header(call->request, "Cache-Control", "no-store");
    http_answer(call->request, status_for(ok ? ERR_NONE : call->error.code), "application/json",
                call->written.size ? buffer_slice(&call->written) : slice_of("{}"));
}

static void finish(Call *call, bool ok)
{
    if (!call->answered)
        answer_with_json(call, ok);
    if (call->release)
        call->release(call);
    catalog_release(call->host->catalog, call->ruleset);
    json_decref(call->body);
    json_decref(call->answer);
    buffer_free(&call->written);
    free(call->name_key);
    free(call);
}

void call_run(Call *call, CallStep *step)
{
    call->waiting = false;
    bool ok = !step || step(call);
    if (!call->waiting)
        finish(call, ok);
}

bool call_wait(Call *call, CallStep *then)
{
    call->then = then;
    call->waiting = true;
    return true;
}

void call_resume(Call *call, bool ok)
{
    if (ok)
        call_run(call, call->then);
    else
        finish(call, false);
}

static void resume(Call *call, bool broke, const char *excuse)
{
    if (broke)
        error_set(&call->error, ERR_FAULT, "%s", excuse);
    call_resume(call, !broke && !call->refused);
}

static void work_in_store(Job *job, Db *db, Log *log)
{
    Call *call = OWNER_OF(job, Call, job);
    json_decref(call->answer);
    call->answer = NULL;
    buffer_clear(&call->written);
    call->log = log;
    call->refused = !call->work(call, db);
}

static void store_done(Job *job)
{
    resume(OWNER_OF(job, Call, job), job->failed, NO_DATABASE);
}

bool call_store(Call *call, CallWork *work, CallStep *then)
{
    if (!store_is_keeping_up(call->host->store, &call->error))
        return false;
    call->job = (Job){ .work = work_in_store, .done = store_done };
    call->work = work;
    store_submit(call->host->store, &call->job);
    return call_wait(call, then);
}

bool call_read(Call *call, CallWork *work)
{
    return host_count_read(call->host, call->me.id, &call->error) && call_store(call, work, NULL);
}

static void hashing_done(Hashing *hashing)
{
    resume(OWNER_OF(hashing, Call, hashing), hashing->failed, "The server is short of memory.");
}

bool call_hash(Call *call, HashKind kind, const char *text, CallStep *then)
{
    return secrets_hash(call->host, &call->hashing, kind, text, hashing_done, &call->error) &&
           call_wait(call, then);
}

bool call_answered(Call *call)
{
    call->answered = true;
    return true;
}

bool call_count_attempt(Call *call)
{

    if (host_take(call->host, THROTTLE_ATTEMPTS, http_peer(call->request)) &&
        (!call->name_key || host_take(call->host, THROTTLE_ATTEMPTS, slice_of(call->name_key))))
        return true;
    return fail(&call->error, ERR_TOO_FAST,
                "Too many attempts: the limit is %" PRId64
                " a minute. Wait a little and try again.",
                call->host->limits->attempts_per_minute);
}

void call_refund_attempt(Call *call)
{
    Throttle *attempts = &call->host->throttles[THROTTLE_ATTEMPTS];
    throttle_refund(attempts, http_peer(call->request));
    if (call->name_key)
        throttle_refund(attempts, slice_of(call->name_key));
}
