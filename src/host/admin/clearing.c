/* Clearing out, which goes on only while an administrator's requests ask it to. */
#include "store/clearing.h"

#include <stdlib.h>

#include "host/admin/admin.h"
#include "host/cluster/cluster.h"
#include "host/packs/games.h"
#include "host/tables/table.h"

enum {
    DAYS_USUAL = 30,
    DAYS_MAX = 3650,
    LOOK_LASTS_HOURS = 24,
    WORK_PER_REQUEST_MS = 1000,
};

typedef struct {
    Call *call;
    Clearing clearing;
    Leftovers leftovers;
    bool has_finished; /* in the last slice */
    Chore chore;
} Sweep;

static bool answer_with(Call *call, const Clearing *clearing)
{
    call->answer = json_pack("{so}", "clearing", clearing_describe(clearing));
    return true;
}

static bool read_clearing(Call *call, Db *db)
{
    Clearing clearing = clearing_read(db);
    return answer_with(call, &clearing);
}

bool route_clearing(Call *call)
{
    return admin_check(call) && call_read(call, read_clearing);
}

static bool begin(Call *call, Db *db)
{
    int64_t days = DAYS_USUAL;
    if (!json_may_int(call->body, "days", 1, DAYS_MAX, &days, &call->error))
        return false;
    Clearing clearing = clearing_new(call->now, days);
    clearing_save(db, &clearing);
    return answer_with(call, &clearing);
}

bool route_begin_clearing(Call *call)
{
    return admin_check(call) && call_store(call, begin, NULL);
}

/* `began` names the look, so that nobody agrees to another administrator's unseen. */
static bool confirm(Call *call, Db *db)
{
    int64_t began = 0;
    if (!json_need_int(call->body, "began", 0, JSON_SAFE_INT, &began, &call->error))
        return false;
    Clearing clearing = clearing_read(db);
    if (clearing.stage != CLEARING_READY || clearing.began != began ||
        call->now - began > (int64_t)LOOK_LASTS_HOURS * 60 * 60 * 1000)
        return fail(&call->error, ERR_CONFLICT, "That list is out of date. Look again.");
    clearing.stage++;
    clearing_save(db, &clearing);
    return answer_with(call, &clearing);
}

static bool note_confirmation(Call *call)
{
    const json_t *clearing = json_object_get(call->answer, "clearing");
    admin_note(call, "clear_out", NOTE_INT("days", json_int_at(clearing, "days")));
    return true;
}

bool route_confirm_clearing(Call *call)
{
    return admin_check(call) && call_store(call, confirm, note_confirmation);
}

static bool do_slice(Call *call, Db *db)
{
    Sweep *sweep = call->state;
    sweep->leftovers.closed.count = 0;
    sweep->leftovers.files.count = 0;
    sweep->clearing = clearing_read(db);
    sweep->has_finished = false;
    if (clearing_has_work(&sweep->clearing)) {
        clearing_do_slice(db, call->log, &sweep->clearing, &sweep->leftovers);
        clearing_save(db, &sweep->clearing);
        sweep->has_finished = sweep->clearing.stage == CLEARING_DONE;
    }
    return true;
}

static void finish(Host *host, const Haul *removed)
{
    host->games->may_have_garbage = true;
    logbook_note(LEVEL_INFO, "cleared_out", NOTE_INT("pictures", removed->pictures.count),
                 NOTE_INT("picture_bytes", removed->pictures.bytes),
                 NOTE_INT("abandoned_tables", removed->tables[TABLE_IS_ABANDONED]),
                 NOTE_INT("closed_tables", removed->tables[TABLE_IS_CLOSED]),
                 NOTE_INT("guests", removed->guests));
}

static CallStep tidy_after_slice;

static bool go_on(Call *call)
{
    const Sweep *sweep = call->state;
    if (sweep->has_finished)
        finish(call->host, &sweep->clearing.removed);
    if (clearing_has_work(&sweep->clearing) && !call->host->stopping &&
        host_time() - call->now < WORK_PER_REQUEST_MS)
        return call_store(call, do_slice, tidy_after_slice);
    return answer_with(call, &sweep->clearing);
}

static void remove_files(Chore *chore)
{
    const Sweep *sweep = OWNER_OF(chore, Sweep, chore);
    const Pictures *files = &sweep->leftovers.files;
    for (size_t i = 0; i < files->count; i++)
        picture_folder_remove(&sweep->call->host->pictures, files->items[i].name,
                              sweep->clearing.began);
}

static void files_removed(Chore *chore)
{
    const Sweep *sweep = OWNER_OF(chore, Sweep, chore);
    const Pictures *files = &sweep->leftovers.files;
    for (size_t i = 0; i < files->count; i++)
        cluster_announce(sweep->call->host, BULLETIN_PICTURE, "{ss}", "name", files->items[i].name);
    call_resume(sweep->call, true);
}

static bool tidy_after_slice(Call *call)
{
    Sweep *sweep = call->state;
    const FatedTables *closed = &sweep->leftovers.closed;
    for (size_t i = 0; i < closed->count; i++)
        table_close_live(call->host, closed->items[i].code, "This table has been cleared away.");
    if (sweep->leftovers.files.count == 0)
        return go_on(call);
    sweep->chore = (Chore){ .owner = call->me.id, .work = remove_files, .done = files_removed };
    chores_add(&call->host->chores, &sweep->chore);
    return call_wait(call, go_on);
}

static void free_sweep(Call *call)
{
    Sweep *sweep = call->state;
    free(sweep->leftovers.closed.items);
    free(sweep->leftovers.files.items);
    free(sweep);
}

bool route_continue_clearing(Call *call)
{
    if (!admin_check(call))
        return false;
    Sweep *sweep = call->state = memory_new(sizeof *sweep);
    sweep->call = call;
    call->release = free_sweep;
    return call_store(call, do_slice, tidy_after_slice);
}
