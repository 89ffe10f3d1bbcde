/* A draft's files are read, vetted and stored, and only then take the place of its last version. */
#include <stdlib.h>

#include "base/text.h"
#include "host/packs/versions.h"
#include "host/packs/vetting.h"
#include "host/workshop/workshop.h"
#include "pack/lenient.h"
#include "pack/pack_text.h"
#include "store/listings.h"

typedef struct {
    Job job;
    Chore chore;
    Host *host;
    Bench *bench;
    int64_t owner;
    int64_t revision; /* as the reading began, so that a save during it brings another check */
    bool has_more;
    Pack *pack;
    const Ruleset *earlier; /* the last good one, which the edition holds; or NULL */
    Ruleset *vetted;
    const Ruleset *held;
    Diagnostics found;
} Check;

static Edition *edition_of(const Check *check)
{
    return check->bench->listing->editions.items[0];
}

/* With `err`, they all go. */
static void let_waiters_go(Bench *bench, const Error *err)
{
    ARRAY(Call *) ready = { 0 };
    size_t kept = 0;
    for (size_t i = 0; i < bench->waiters.count; i++) {
        if (err || bench->waiters.items[i].revision <= bench->checked)
            array_push(&ready, bench->waiters.items[i].call);
        else
            bench->waiters.items[kept++] = bench->waiters.items[i];
    }
    bench->waiters.count = kept;
    for (size_t i = 0; i < ready.count; i++) {
        if (err)
            ready.items[i]->error = *err;
        call_resume(ready.items[i], !err);
    }
    free(ready.items);
}

/* `err` is the server's own trouble, which says nothing of the draft. */
static void end(Check *check, const Error *err)
{
    Bench *bench = check->bench;
    Host *host = check->host;
    Listing *listing = bench->listing;
    if (!err) {
        Diagnostics earlier = edition_of(check)->found;
        edition_of(check)->found = check->found;
        check->found = earlier;
        bench->checked = check->revision;
    }
    catalog_release(host->catalog, check->held);
    diagnostics_free(&check->found);
    pack_free(check->pack);
    free(check);
    host->games->work--;
    host->games->may_have_garbage = true;
    listing->busy = false;
    bench->used_at = host_clock(host);
    if (listing->removed) {
        let_waiters_go(bench, &(Error){ ERR_NOT_FOUND, NO_SUCH_DRAFT });
        workshop_free_bench(bench);
    } else if (err) {
        let_waiters_go(bench, err);
    } else {
        listing_note_change(listing);
        checking_go_on(bench);
    }
}

static void adopt(Check *check)
{
    Bench *bench = check->bench;
    Edition *edition = edition_of(check);
    const Ruleset *ruleset = check->held;
    const char *version = ruleset->pack->version;
    if (strcmp(edition->version, version) != 0)
        listings_set_edition(check->host->store, bench->listing->id, "", version, "", "");
    if (strcmp(bench->engine, ruleset->engine->name) != 0)
        drafts_set_engine(check->host->store, bench->id, ruleset->engine->name);
    text_copy(bench->engine, sizeof bench->engine, ruleset->engine->name);
    memcpy(edition->version, version, sizeof edition->version);
    check->held = edition->ruleset;
    edition->ruleset = ruleset;
    edition->is_behind = false;
}

static void stored(void *context, const Ruleset *ruleset, const Error *err)
{
    Check *check = context;
    if (ruleset && !check->bench->listing->removed)
        adopt(check);
    end(check, ruleset ? NULL : err);
}

static bool is_json(const PackFile *file)
{
    Buffer text = { 0 };
    bool is_text = pack_text_decode(file, &text);
    if (is_text)
        lenient_to_json(&text);
    json_t *value =
        is_text ? json_loadb(buffer_text(&text), text.size, JSON_DECODE_ANY, NULL) : NULL;
    bool parses = value;
    json_decref(value);
    buffer_free(&text);
    return parses;
}

/* An engine may play on without a map or a type that it cannot read. For a file that is only half
 * typed, the version that still has it is the better one. */
static bool has_newly_broken_file(const Check *check)
{
    const PackFile *last = NULL;
    for (size_t i = 0; check->earlier && i < check->found.count; i++) {
        const Diagnostic *found = &check->found.items[i];
        const PackFile *file = pack_file(check->vetted->pack, found->file);
        if (found->warning || !file || file == last || !text_ends_with(file->path, ".json"))
            continue;
        last = file;
        const PackFile *was = pack_file(check->earlier->pack, file->path);
        bool is_same =
            was && slice_equal((Slice){ was->data, was->size }, (Slice){ file->data, file->size });
        if (!is_same && !is_json(file))
            return true;
    }
    return false;
}

static void vet(Chore *chore)
{
    Check *check = OWNER_OF(chore, Check, chore);
    const atomic_bool *cancelled = &check->host->workshop->chores[ERRAND_QUICK].cancelled;
    if (atomic_load(cancelled))
        return;
    pack_seal(check->pack);
    check->vetted = vetting_run(check->host, check->pack, cancelled, &check->found);
    check->pack = NULL;
    if (check->vetted && has_newly_broken_file(check)) {
        ruleset_free(check->vetted);
        check->vetted = NULL;
    }
}

static void vetted(Chore *chore)
{
    Check *check = OWNER_OF(chore, Check, chore);
    Host *host = check->host;
    if (check->vetted) {
        check->held = catalog_adopt(host->catalog, check->vetted);
        versions_keep(host, check->held, stored, check);
    } else if (host->stopping) {
        end(check, &(Error){ ERR_UNAVAILABLE, "The server is stopping." });
    } else {
        edition_of(check)->is_behind = true;
        end(check, NULL);
    }
}

/* Without its last good version the draft can still be checked. */
static void start_vetting(void *context, const Ruleset *last_good, const Error *err)
{
    Check *check = context;
    check->earlier = edition_of(check)->ruleset = last_good;
    chores_add(&check->host->workshop->chores[ERRAND_QUICK], &check->chore);
}

static void find_last_good(Check *check)
{
    const Edition *edition = edition_of(check);
    if (edition->version[0] && !edition->ruleset)
        versions_open(check->host, (Version){ check->bench->listing->id, edition->version },
                      start_vetting, check);
    else
        start_vetting(check, edition->ruleset, NULL);
}

/* If the batch is retried this reads further on, which does no harm. */
static void read_part(Job *job, Db *db, Log *log)
{
    Check *check = OWNER_OF(job, Check, job);
    int64_t id = check->bench->id;
    DraftRow draft;
    if (check->pack->files.count == 0 && drafts_find(db, id, check->owner, &draft))
        check->revision = draft.revision;
    check->has_more = drafts_read_part(db, id, DRAFT_NOW, check->pack);
}

static void part_read(Job *job)
{
    Check *check = OWNER_OF(job, Check, job);
    if (job->failed)
        end(check, &(Error){ ERR_FAULT, NO_DATABASE });
    else if (check->revision < 0)
        end(check, &(Error){ ERR_NOT_FOUND, NO_SUCH_DRAFT });
    else if (check->has_more)
        store_submit(check->host->store, job);
    else
        find_last_good(check);
}

static void begin(Bench *bench)
{
    Listing *listing = bench->listing;
    Check *check = memory_new(sizeof *check);
    *check = (Check){
        .job = { read_part, part_read },
        .chore = { listing->owner, vet, vetted },
        .host = listing->host,
        .bench = bench,
        .owner = listing->owner,
        .revision = -1,
        .pack = pack_new(listing->id),
    };
    listing->busy = true;
    check->host->games->work++;
    store_submit(check->host->store, &check->job);
}

void checking_go_on(Bench *bench)
{
    for (size_t i = 0; !bench->listing->busy && i < bench->waiters.count; i++) {
        if (bench->waiters.items[i].revision > bench->checked)
            begin(bench);
    }
    let_waiters_go(bench, NULL);
}
