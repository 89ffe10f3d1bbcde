#include "host/lab/lab.h"

#include <inttypes.h>
#include <stdlib.h>

enum { REPORTS_KEPT = 64 };

void lab_start(Host *host)
{
    host->lab = memory_new(sizeof *host->lab);
    /* So that a page from before a restart finds no other run under its number. */
    host->lab->last_id = host_time();
    chores_start(&host->lab->running, host->loop);
    chores_start(&host->lab->replaying, host->loop);
}

void lab_cancel_all(Host *host)
{
    host->lab->replaying.cancelled = true;
    for (size_t i = 0; i < host->lab->runs.count; i++)
        lab_cancel(host->lab->runs.items[i]);
}

/* With 0, everybody's. */
static int64_t count_unfinished(const Lab *lab, int64_t account)
{
    int64_t count = 0;
    for (size_t i = 0; i < lab->runs.count; i++) {
        const LabRun *run = lab->runs.items[i];
        count += !run->is_done && (!account || run->chore.owner == account);
    }
    return count;
}

bool lab_is_idle(const Host *host)
{
    return count_unfinished(host->lab, 0) == 0 && host->lab->replayers.count == 0;
}

void lab_stop(Host *host)
{
    chores_stop(&host->lab->running);
    chores_stop(&host->lab->replaying);
}

void lab_close(Host *host)
{
    for (size_t i = 0; i < host->lab->runs.count; i++)
        lab_run_free(host->lab->runs.items[i]);
    free(host->lab->runs.items);
    map_free(&host->lab->replayers, NULL);
    free(host->lab);
}

bool lab_has_room(const Host *host, const Account *account, Error *err)
{
    if (host->stopping)
        return fail(err, ERR_UNAVAILABLE, "The server is stopping.");
    if (account->guest)
        return fail(err, ERR_FORBIDDEN, "Guests cannot use the lab. Make an account first.");
    if (count_unfinished(host->lab, account->id) > 0)
        return fail(err, ERR_CONFLICT, "You have a playtest under way. Wait for it, or cancel it.");
    return count_unfinished(host->lab, 0) < host->limits->lab_runs ||
           fail(err, ERR_TOO_FAST,
                "The lab is full: the limit is %" PRId64 " playtests at once. Try again later.",
                host->limits->lab_runs);
}

static const char *game_of(const LabRun *run)
{
    return run->sides[0].ruleset->pack->id;
}

static void note_done(Chore *chore)
{
    OWNER_OF(chore, LabRun, chore)->is_done = true;
}

void lab_add(LabRun *run)
{
    Lab *lab = run->host->lab;
    size_t kept = 0;
    for (size_t i = 0; i < lab->runs.count; i++) {
        LabRun *other = lab->runs.items[i];
        bool is_replaced =
            other->chore.owner == run->chore.owner && strcmp(game_of(other), game_of(run)) == 0;
        if (other->is_done &&
            (is_replaced || other->is_forgotten || lab->runs.count - i >= REPORTS_KEPT))
            lab_run_free(other);
        else
            lab->runs.items[kept++] = other;
    }
    lab->runs.count = kept;
    run->id = ++lab->last_id;
    run->chore.work = lab_run_work;
    run->chore.done = note_done;
    array_push(&lab->runs, run);
    chores_add(&lab->running, &run->chore);
}

void lab_cancel(LabRun *run)
{
    run->cancelled = true;
    if (run->is_done || !chores_withdraw(&run->chore))
        return;
    error_set(&run->error, ERR_CONFLICT, "It was cancelled before it began.");
    run->is_done = true;
}

void lab_forget_game(Host *host, const char *game)
{
    for (size_t i = 0; i < host->lab->runs.count; i++) {
        LabRun *run = host->lab->runs.items[i];
        if (strcmp(game_of(run), game) != 0)
            continue;
        run->is_forgotten = true;
        lab_cancel(run);
    }
}

LabRun *lab_find_run(Call *call)
{
    const Lab *lab = call->host->lab;
    for (size_t i = 0; i < lab->runs.count; i++) {
        LabRun *run = lab->runs.items[i];
        if (run->id == call->id && run->chore.owner == call->me.id && !run->is_forgotten)
            return run;
    }
    error_set(&call->error, ERR_NOT_FOUND, "That playtest is no longer kept. Run it again.");
    return NULL;
}

LabRun *lab_latest_run(const Call *call, const char *game)
{
    const Lab *lab = call->host->lab;
    for (size_t i = lab->runs.count; i-- > 0;) {
        LabRun *run = lab->runs.items[i];
        if (run->chore.owner == call->me.id && !run->is_forgotten &&
            strcmp(game_of(run), game) == 0)
            return run;
    }
    return NULL;
}

Listing *lab_find_listing(Call *call, const char *id)
{
    Listing *listing = listing_open_to(call->host, id, &call->me);
    if (!listing)
        error_set(&call->error, ERR_NOT_FOUND, "There is no game called \"%.80s\".", id);
    return listing;
}
