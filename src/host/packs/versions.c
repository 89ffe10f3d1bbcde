#include "host/packs/versions.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "host/cluster/cluster.h"
#include "host/packs/games.h"
#include "store/packs.h"

typedef struct {
    Job job;
    Chore chore;
    Host *host;
    VersionDone *done;
    void *context;
    char version[PACK_VERSION_SIZE];
    bool only_main;
    bool is_kept;
    bool has_more;
    Pack *pack;
    Ruleset *ruleset;
    Error error;
} Opening;

static void end_opening(Opening *opening, const Ruleset *ruleset)
{
    opening->host->games->work--;
    opening->done(opening->context, ruleset, &opening->error);
    pack_free(opening->pack);
    free(opening);
}

static void compile(Chore *chore)
{
    Opening *opening = OWNER_OF(chore, Opening, chore);
    const Catalog *catalog = opening->host->catalog;
    pack_seal(opening->pack);
    if (strcmp(opening->pack->version, opening->version) != 0) {
        error_set(&opening->error, ERR_FAULT, "Its game's files are damaged in the database.");
        return;
    }
    Diagnostics found = { 0 };
    Ruleset *ruleset =
        ruleset_new(opening->pack, catalog->standard, engines, &catalog->limits, &found);
    opening->pack = NULL;
    if (ruleset && rules_examine(ruleset, &catalog->limits, &found)) {
        opening->ruleset = ruleset;
    } else {
        const Diagnostic *first = diagnostics_first_error(&found);
        error_set(&opening->error, ERR_FAULT, "%s: %s", first->file, first->error.message);
        ruleset_free(ruleset);
    }
    diagnostics_free(&found);
}

static void compiled(Chore *chore)
{
    Opening *opening = OWNER_OF(chore, Opening, chore);
    Host *host = opening->host;
    const Ruleset *held = opening->ruleset ? catalog_adopt(host->catalog, opening->ruleset) : NULL;
    cluster_hold_versions(host);
    end_opening(opening, held);
}

/* If the batch is retried this reads further on, which does no harm. */
static void read_part(Job *job, Db *db, Log *log)
{
    Opening *opening = OWNER_OF(job, Opening, job);
    opening->is_kept = packs_is_kept(db, opening->pack->id, opening->version, opening->only_main);
    opening->has_more = opening->is_kept && packs_read_part(db, opening->version, opening->pack);
}

static void part_read(Job *job)
{
    Opening *opening = OWNER_OF(job, Opening, job);
    Host *host = opening->host;
    if (job->failed || !opening->is_kept) {
        error_set(&opening->error, job->failed ? ERR_FAULT : ERR_NOT_FOUND, "%s",
                  job->failed ? NO_DATABASE : "Its game's files are missing from the database.");
        end_opening(opening, NULL);
        return;
    }
    const Ruleset *ruleset = catalog_find(host->catalog, opening->pack->id, opening->version);
    if (ruleset)
        end_opening(opening, ruleset);
    else if (opening->has_more)
        store_submit(host->store, job);
    else
        chores_add(&host->games->reading, &opening->chore);
}

void versions_open(Host *host, Version version, VersionDone *done, void *context)
{
    const Ruleset *ruleset =
        version.only_main ? NULL : catalog_find(host->catalog, version.id, version.version);
    if (ruleset)
        done(context, ruleset, NULL);
    else
        versions_open_later(host, version, done, context);
}

void versions_open_later(Host *host, Version version, VersionDone *done, void *context)
{
    Opening *opening = memory_new(sizeof *opening);
    opening->job = (Job){ .work = read_part, .done = part_read };
    opening->chore = (Chore){ .work = compile, .done = compiled };
    opening->host = host;
    opening->done = done;
    opening->context = context;
    opening->only_main = version.only_main;
    opening->pack = pack_new(version.id);
    text_copy(opening->version, sizeof opening->version, version.version);
    host->games->work++;
    store_submit(host->store, &opening->job);
}

typedef struct {
    Job job;
    Host *host;
    const Ruleset *ruleset;
    VersionDone *done;
    void *context;
    size_t from;
    size_t reached;
} Keeping;

static void keep_part(Job *job, Db *db, Log *log)
{
    Keeping *keeping = OWNER_OF(job, Keeping, job);
    keeping->reached = packs_keep_part(db, keeping->ruleset->pack, keeping->from);
}

static void part_kept(Job *job)
{
    Keeping *keeping = OWNER_OF(job, Keeping, job);
    keeping->from = keeping->reached;
    if (!job->failed && keeping->from < keeping->ruleset->pack->files.count) {
        store_submit(keeping->host->store, job);
        return;
    }
    Error err = { ERR_FAULT, NO_DATABASE };
    keeping->done(keeping->context, job->failed ? NULL : keeping->ruleset, &err);
    free(keeping);
}

void versions_keep(Host *host, const Ruleset *ruleset, VersionDone *done, void *context)
{
    Keeping *keeping = memory_new(sizeof *keeping);
    *keeping = (Keeping){ { keep_part, part_kept }, host, ruleset, done, context };
    cluster_hold_versions(host);
    store_submit(host->store, &keeping->job);
}

typedef struct {
    Job job;
    Host *host;
    Buffer spared;
    bool found;
} Collecting;

static void collect_one(Job *job, Db *db, Log *log)
{
    Collecting *collecting = OWNER_OF(job, Collecting, job);
    collecting->found = packs_collect_one(db, buffer_slice(&collecting->spared));
}

static void collected(Job *job)
{
    Collecting *collecting = OWNER_OF(job, Collecting, job);
    if (collecting->found && !job->failed && !collecting->host->stopping)
        versions_collect(collecting->host);
    buffer_free(&collecting->spared);
    free(collecting);
}

void versions_list_held(const Host *host, Buffer *out)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < host->catalog->held.count; i++)
        writer_text(out, NULL, host->catalog->held.items[i].ruleset->pack->version);
    writer_end_list(out);
}

/* Whatever is adopted later is stored by a job that comes after this one. */
void versions_collect(Host *host)
{
    Collecting *collecting = memory_new(sizeof *collecting);
    *collecting = (Collecting){ { collect_one, collected }, host };
    versions_list_held(host, &collecting->spared);
    cluster_hold_versions(host);
    store_submit(host->store, &collecting->job);
}
