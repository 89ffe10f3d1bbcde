/* Makes a table's save the set-up of a draft that there is already. */
#include <stdlib.h>

#include "exchange/pack_pictures.h"
#include "host/routes.h"
#include "host/workshop/workshop.h"

typedef struct {
    Job job;
    Call *call;
    Pack *pack;
    int64_t revision; /* of the set-up */
    bool refused;
} Replacing;

/* The draft keeps its own manifest and rules. What is replaced stays in its history. */
static bool write_files(Replacing *replacing, Db *db)
{
    Call *call = replacing->call;
    DraftRow draft;
    bool ok = workshop_find_draft(call, db, &draft);
    if (ok)
        drafts_note_shown(db, draft.id);
    for (size_t i = 0; ok && i < replacing->pack->files.count; i++) {
        const PackFile *file = &replacing->pack->files.items[i];
        if (strcmp(file->path, MANIFEST) == 0 || strcmp(file->path, RULES_FILE) == 0)
            continue;
        Slice bytes = { file->data, file->size };
        DraftChange change = { file->path, DRAFT_ANY_BASE, &bytes, call->now };
        ok = drafts_change(db, &draft, &change, call->host->limits, &replacing->revision,
                           &call->error);
    }
    return ok;
}

static void replace(Job *job, Db *db, Log *log)
{
    Replacing *replacing = OWNER_OF(job, Replacing, job);
    replacing->refused = !write_files(replacing, db);
    if (replacing->refused)
        db_undo_part(db);
}

static void replaced(Job *job)
{
    Replacing *replacing = OWNER_OF(job, Replacing, job);
    Call *call = replacing->call;
    call->answer = json_pack("{sI}", "revision", (json_int_t)replacing->revision);
    call_resume(call,
                job->failed ? fail(&call->error, ERR_FAULT, NO_DATABASE) : !replacing->refused);
    pack_free(replacing->pack);
    free(replacing);
}

static bool take_pack(Call *call, Pack *pack, const char *name)
{
    Replacing *replacing = memory_new(sizeof *replacing);
    *replacing = (Replacing){ { replace, replaced }, call, pack };
    store_submit(call->host->store, &replacing->job);
    return call_wait(call, NULL);
}

static bool fetch_save(Call *call)
{
    return routes_make_pack_of_save(call, take_pack);
}

static bool find_draft(Call *call, Db *db)
{
    DraftRow draft;
    return workshop_find_draft(call, db, &draft);
}

bool route_replace_set_up(Call *call)
{
    return call_store(call, find_draft, fetch_save);
}
