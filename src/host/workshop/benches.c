/* Which drafts are in memory, and the calls that wait for one. */
#include <stdlib.h>

#include "host/lab/lab.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"
#include "store/listings.h"

/* Beyond these, somebody's least used draft leaves memory at once. */
enum { BENCHES_PER_PERSON = 4 };

/* Another node may still be copying one that was begun within this time. */
enum { COPYING_MS_MAX = 60 * 60 * 1000 };

typedef struct {
    Job job;
    int64_t before;
} Tidying;

static void remove_unfinished(Job *job, Db *db, Log *log)
{
    drafts_remove_unfinished(db, OWNER_OF(job, Tidying, job)->before);
}

static void free_job(Job *job)
{
    free(OWNER_OF(job, Tidying, job));
}

void workshop_start(Host *host)
{
    host->workshop = memory_new(sizeof *host->workshop);
    for (ErrandKind kind = 0; kind < ERRAND_KINDS; kind++)
        chores_start(&host->workshop->chores[kind], host->loop);
    Tidying *tidying = memory_new(sizeof *tidying);
    tidying->job = (Job){ .work = remove_unfinished, .done = free_job };
    tidying->before = host->cluster ? host_time() - COPYING_MS_MAX : INT64_MAX;
    store_submit(host->store, &tidying->job);
}

void workshop_cancel(Host *host)
{
    for (ErrandKind kind = 0; kind < ERRAND_KINDS; kind++)
        host->workshop->chores[kind].cancelled = true;
}

void workshop_stop(Host *host)
{
    for (ErrandKind kind = 0; kind < ERRAND_KINDS; kind++)
        chores_stop(&host->workshop->chores[kind]);
}

void workshop_free_bench(Bench *bench)
{
    listing_free(bench->listing);
    free(bench->waiters.items);
    free(bench);
}

void workshop_close(Host *host)
{
    for (size_t i = 0; i < host->workshop->benches.count; i++)
        workshop_free_bench(host->workshop->benches.items[i]);
    free(host->workshop->benches.items);
    free(host->workshop);
}

Bench *workshop_bench(const Host *host, int64_t draft)
{
    for (size_t i = 0; i < host->workshop->benches.count; i++) {
        if (host->workshop->benches.items[i]->id == draft)
            return host->workshop->benches.items[i];
    }
    return NULL;
}

/* One that is being checked is freed when that ends. */
static void put_away(Bench *bench)
{
    Listing *listing = bench->listing;
    Workshop *workshop = listing->host->workshop;
    size_t at = 0;
    while (workshop->benches.items[at] != bench)
        at++;
    workshop->benches.items[at] = workshop->benches.items[--workshop->benches.count];
    listing->removed = true;
    listing_note_change(listing);
    if (!listing->busy)
        workshop_free_bench(bench);
}

/* A check that ended while the draft was being deleted may have stored a version for it. */
void workshop_forget(Host *host, int64_t draft)
{
    char id[DRAFT_ID_SIZE];
    drafts_name_pack(draft, id);
    listings_remove(host->store, id);
    lab_forget_game(host, id);
    host->games->may_have_garbage = true;
    Bench *bench = workshop_bench(host, draft);
    if (bench)
        put_away(bench);
}

static bool has_tables(const Host *host, const Bench *bench)
{
    size_t cursor = 0;
    for (const Table *table; (table = map_next(&host->tables, &cursor));) {
        if (strcmp(table->row.pack, bench->listing->id) == 0)
            return true;
    }
    return false;
}

void workshop_tick(Host *host)
{
    uint64_t idle_ms = (uint64_t)host->limits->idle_seconds * 1000;
    for (size_t i = host->workshop->benches.count; i-- > 0;) {
        Bench *bench = host->workshop->benches.items[i];
        if (bench->listing->busy || host_clock(host) - bench->used_at < idle_ms)
            continue;
        if (has_tables(host, bench))
            bench->used_at = host_clock(host);
        else
            put_away(bench);
    }
}

static void make_room(Host *host, int64_t owner)
{
    Bench *stalest = NULL;
    int count = 0;
    for (size_t i = 0; i < host->workshop->benches.count; i++) {
        Bench *bench = host->workshop->benches.items[i];
        if (bench->listing->owner != owner || bench->listing->busy)
            continue;
        count++;
        stalest = !stalest || bench->used_at < stalest->used_at ? bench : stalest;
    }
    if (count >= BENCHES_PER_PERSON)
        put_away(stalest);
}

static Bench *bench_for(Host *host, const DraftRow *draft)
{
    Bench *bench = workshop_bench(host, draft->id);
    if (bench)
        return bench;
    make_room(host, draft->owner);
    char id[DRAFT_ID_SIZE];
    drafts_name_pack(draft->id, id);
    bench = memory_new(sizeof *bench);
    *bench = (Bench){ draft->id, listing_new(host, id, ORIGIN_DRAFT, ""), .checked = -1 };
    bench->listing->owner = draft->owner;
    memcpy(bench->listing->editions.items[0]->version, draft->version, sizeof draft->version);
    memcpy(bench->engine, draft->engine, sizeof bench->engine);
    array_push(&host->workshop->benches, bench);
    return bench;
}

typedef struct {
    Job job;
    Call *call;
    int64_t id;
    bool found;
    DraftRow draft;
} Lookup;

static void look_up(Job *job, Db *db, Log *log)
{
    Lookup *lookup = OWNER_OF(job, Lookup, job);
    lookup->found = drafts_find(db, lookup->id, lookup->call->me.id, &lookup->draft);
}

static void looked_up(Job *job)
{
    Lookup *lookup = OWNER_OF(job, Lookup, job);
    Call *call = lookup->call;
    if (lookup->found && !job->failed) {
        Bench *bench = bench_for(call->host, &lookup->draft);
        bench->used_at = host_clock(call->host);
        memcpy(bench->name, lookup->draft.name, sizeof bench->name);
        array_push(&bench->waiters, (BenchWaiter){ call, lookup->draft.revision });
        checking_go_on(bench);
    } else {
        call_resume(call, !job->failed || fail(&call->error, ERR_FAULT, NO_DATABASE));
    }
    free(lookup);
}

bool workshop_await(Call *call, int64_t draft, CallStep *then)
{
    if (!store_is_keeping_up(call->host->store, &call->error))
        return false;
    Lookup *lookup = memory_new(sizeof *lookup);
    *lookup = (Lookup){ { look_up, looked_up }, call, draft };
    store_submit(call->host->store, &lookup->job);
    return call_wait(call, then);
}

Bench *workshop_own_bench(Call *call)
{
    Bench *bench = workshop_bench(call->host, call->id);
    if (bench && bench->listing->owner == call->me.id)
        return bench;
    error_set(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAFT);
    return NULL;
}

bool workshop_hold_rules(Call *call)
{
    const Bench *bench = workshop_own_bench(call);
    if (!bench)
        return false;
    const Ruleset *ruleset = bench->listing->editions.items[0]->ruleset;
    if (!ruleset)
        return fail(&call->error, ERR_CONFLICT,
                    "Mend the errors first: no version has passed yet.");
    call->ruleset = catalog_hold(call->host->catalog, ruleset);
    return true;
}
