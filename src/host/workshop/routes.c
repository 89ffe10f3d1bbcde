/* The routes about a draft as a whole. */
#include <stdlib.h>

#include "base/writer.h"
#include "host/people/profile.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"

bool workshop_find_draft(Call *call, Db *db, DraftRow *draft)
{
    return drafts_find(db, call->id, call->me.id, draft) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAFT);
}

json_t *workshop_describe(const DraftRow *draft)
{
    const DraftSource *source = &draft->source;
    json_t *git = source->url[0] ? json_pack("{ss ss ss}", "url", source->url, "branch",
                                             source->branch, "commit", source->commit)
                                 : NULL;
    json_t *from =
        git || source->name[0] ? json_pack("{ss so*}", "name", source->name, "git", git) : NULL;
    return json_pack("{sI ss ss sI so*}", "id", (json_int_t)draft->id, "name", draft->name,
                     "engine", draft->engine, "changed", (json_int_t)draft->changed, "from", from);
}

static bool list(Call *call, Db *db)
{
    DraftRows drafts = { 0 };
    drafts_list(db, call->me.id, &drafts);
    json_t *cards = json_array();
    for (size_t i = 0; i < drafts.count; i++)
        json_array_append_new(cards, workshop_describe(&drafts.items[i]));
    free(drafts.items);
    call->answer = json_pack("{so}", "drafts", cards);
    return true;
}

bool route_list_drafts(Call *call)
{
    return call_read(call, list);
}

static bool rename_draft(Call *call, Db *db)
{
    DraftRow draft;
    const char *name = NULL;
    if (!workshop_find_draft(call, db, &draft) ||
        !json_need_text(call->body, "name", &name, &call->error) ||
        !profile_read_line(name, "A draft's name", TITLE_CHARS_MAX, draft.name, &call->error))
        return false;
    drafts_rename(db, draft.id, draft.name);
    return true;
}

bool route_rename_draft(Call *call)
{
    return call_store(call, rename_draft, NULL);
}

static bool delete_draft(Call *call, Db *db)
{
    DraftRow draft;
    if (!workshop_find_draft(call, db, &draft))
        return false;
    drafts_remove(db, draft.id);
    return true;
}

static bool clear_away(Call *call)
{
    Host *host = call->host;
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));) {
        if (drafts_number_in(table->row.pack) == call->id)
            table_shut(table, TABLE_GONE, "closed", "This table's draft has been deleted.");
    }
    host->tables_changed = true;
    workshop_forget(host, call->id);
    return true;
}

bool route_delete_draft(Call *call)
{
    return call_store(call, delete_draft, clear_away);
}

static bool describe_check(Call *call)
{
    const Bench *bench = workshop_own_bench(call);
    if (!bench)
        return false;
    json_t *game = describing_game(bench->listing, &call->me);
    if (!json_bool_at(game, "playable"))
        json_object_update_new(game,
                               json_pack("{ss ss}", "name", bench->name, "engine", bench->engine));
    call->answer = json_pack("{so sI}", "game", game, "revision", (json_int_t)bench->checked);
    return true;
}

bool route_check_draft(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           workshop_await(call, call->id, describe_check);
}

static bool outline(Call *call)
{
    json_t *answer = rules_outline(call->ruleset, call->host->limits, call->body, &call->error);
    if (!answer)
        return false;
    json_write(&call->written, answer);
    json_decref(answer);
    return true;
}

static bool start_outline(Call *call)
{
    return workshop_hold_rules(call) && workshop_run_errand(call, ERRAND_QUICK, outline, NULL);
}

bool route_outline_draft(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           workshop_await(call, call->id, start_outline);
}

static bool list_changes(Call *call, Db *db)
{
    DraftRow draft;
    if (!workshop_find_draft(call, db, &draft))
        return false;
    drafts_note_shown(db, draft.id);
    writer_begin(&call->written);
    writer_list(&call->written, "changes");
    drafts_write_history(db, draft.id, &call->written);
    writer_end_list(&call->written);
    writer_end(&call->written);
    return true;
}

bool route_draft_history(Call *call)
{
    return call_read(call, list_changes);
}

static bool list_pictures(Call *call, Db *db)
{
    writer_begin(&call->written);
    pictures_write_whole(db, call->me.id, &call->written);
    writer_end(&call->written);
    return true;
}

bool route_draft_pictures(Call *call)
{
    return call_read(call, list_pictures);
}
