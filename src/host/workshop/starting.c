/* A new draft: its first files are gathered from a template, a game, a save or an item. */
#include <stdlib.h>

#include "base/text.h"
#include "exchange/pack_write.h"
#include "host/people/profile.h"
#include "host/routes.h"
#include "host/workshop/workshop.h"

typedef struct {
    Job job;
    Call *call;
    DraftRow draft;
    Pack *base;
    int64_t bytes; /* what that counts as */
    size_t from;
    size_t reached;
    bool refused;
} Start;

static void free_start(Start *start)
{
    pack_free(start->base);
    free(start);
}

static void release(Call *call)
{
    free_start(call->state);
}

static Start *start_new(Call *call)
{
    Start *start = memory_new(sizeof *start);
    start->call = call;
    start->draft = (DraftRow){ .owner = call->me.id, .changed = call->now };
    return start;
}

static void keep_part(Job *job, Db *db, Log *log)
{
    Start *start = OWNER_OF(job, Start, job);
    Call *call = start->call;
    if (start->from == 0) {
        start->refused =
            !drafts_allow_files((int64_t)start->base->files.count, call->host->limits,
                                &call->error) ||
            !drafts_have_room(db, call->me.id, start->bytes, call->host->limits, &call->error);
        if (start->refused)
            return;
        drafts_add(db, &start->draft, start->bytes);
    }
    start->reached = drafts_keep_base_part(db, start->draft.id, start->base, start->from);
}

static void part_kept(Job *job)
{
    Start *start = OWNER_OF(job, Start, job);
    Call *call = start->call;
    bool ok = job->failed ? fail(&call->error, ERR_FAULT, NO_DATABASE) : !start->refused;
    start->from = start->reached;
    if (ok && start->from < start->base->files.count) {
        store_submit(call->host->store, job);
        return;
    }
    if (ok)
        call->answer = json_pack("{so}", "draft", workshop_describe(&start->draft));
    free_start(start);
    call_resume(call, ok);
}

/* Takes `start`, which has its base and the name that it is to have unless the body gives one. */
static bool keep(Start *start)
{
    Call *call = start->call;
    const char *name = json_text_at(call->body, "name");
    if (name[0] && !profile_read_line(name, "A draft's name", TITLE_CHARS_MAX, start->draft.name,
                                      &call->error)) {
        free_start(start);
        return false;
    }
    for (size_t i = 0; !start->draft.source.pack[0] && i < start->base->files.count; i++)
        start->bytes += (int64_t)start->base->files.items[i].size;
    start->job = (Job){ .work = keep_part, .done = part_kept };
    store_submit(call->host->store, &start->job);
    return call_wait(call, NULL);
}

static bool keep_gathered(Call *call)
{
    call->release = NULL;
    return keep(call->state);
}

static bool gather(Start *start, CallStep *work)
{
    Call *call = start->call;
    call->state = start;
    call->release = release;
    return workshop_run_errand(call, ERRAND_QUICK, work, keep_gathered);
}

static bool read_template(Call *call)
{
    Start *start = call->state;
    Buffer path = { 0 };
    buffer_printf(&path, "%s/templates/%s", call->host->settings->share, start->draft.engine);
    start->base = pack_from_folder(start->draft.engine, buffer_text(&path), "", &call->error);
    buffer_free(&path);
    return start->base || fail(&call->error, ERR_FAULT, "That template is not installed.");
}

static bool start_from_template(Call *call)
{
    const char *name = json_text_at(call->body, "template");
    const Engine *const *engine = engines;
    while (*engine && strcmp((*engine)->name, name) != 0)
        engine++;
    if (!*engine)
        return fail(&call->error, ERR_INVALID,
                    "\"template\" must be tabletop, script, story or tactics.");
    Start *start = start_new(call);
    text_copy(start->draft.engine, sizeof start->draft.engine, name);
    snprintf(start->draft.name, sizeof start->draft.name, "My %s game", name);
    return gather(start, read_template);
}

static bool copy_game(Call *call)
{
    Start *start = call->state;
    start->base = pack_write_copy(call->ruleset->pack, &call->host->pictures);
    return true;
}

static void note_repository(DraftSource *source, const Listing *listing, const Edition *edition)
{
    const char *main = json_text_at(listing->branches, "main");
    text_copy(source->url, sizeof source->url, listing->place);
    text_copy(source->branch, sizeof source->branch, edition->branch[0] ? edition->branch : main);
    text_copy(source->commit, sizeof source->commit, edition->commit);
    text_copy(source->folder, sizeof source->folder, edition->folder);
}

static bool start_from_game(Call *call)
{
    const char *id = json_text_at(call->body, "game");
    const Listing *listing = listing_open_to(call->host, id, &call->me);
    if (!listing || listing->origin == ORIGIN_DRAFT)
        return fail(&call->error, ERR_NOT_FOUND, "There is no game called \"%.80s\".", id);
    const Edition *edition = listing_chosen(listing, call->me.id);
    if (!edition->ruleset)
        return fail(&call->error, ERR_CONFLICT, "That game has no good version to copy.");
    call->ruleset = catalog_hold(call->host->catalog, edition->ruleset);
    Start *start = start_new(call);
    DraftRow *draft = &start->draft;
    text_copy(draft->name, sizeof draft->name, call->ruleset->name);
    text_copy(draft->engine, sizeof draft->engine, call->ruleset->engine->name);
    text_copy(draft->source.pack, sizeof draft->source.pack, listing->id);
    text_copy(draft->source.name, sizeof draft->source.name, call->ruleset->name);
    if (listing->origin == ORIGIN_GIT)
        note_repository(&draft->source, listing, edition);
    return gather(start, copy_game);
}

static bool start_from_pack(Call *call, Pack *pack, const char *name)
{
    Start *start = start_new(call);
    start->base = pack;
    text_copy(start->draft.name, sizeof start->draft.name, name);
    text_copy(start->draft.engine, sizeof start->draft.engine, "tabletop");
    return keep(start);
}

static bool choose_source(Call *call)
{
    Error *err = &call->error;
    const char *text = NULL;
    if (json_object_get(call->body, "template"))
        return start_from_template(call);
    if (json_object_get(call->body, "game"))
        return json_need_text(call->body, "game", &text, err) &&
               games_await(call, text, start_from_game);
    if (json_object_get(call->body, "item"))
        return routes_make_pack_of_item(call, start_from_pack);
    if (!json_object_get(call->body, "table"))
        return fail(err, ERR_INVALID,
                    "A draft starts from a \"template\", \"game\", \"item\" or \"table\".");
    return routes_make_pack_of_save(call, start_from_pack);
}

static bool check_room(Call *call, Db *db)
{
    return drafts_have_room(db, call->me.id, 0, call->host->limits, &call->error);
}

bool route_start_draft(Call *call)
{
    const char *name = NULL;
    if (call->me.guest)
        return fail(&call->error, ERR_FORBIDDEN,
                    "Guests cannot keep drafts. Make an account first.");
    return json_may_text(call->body, "name", &name, &call->error) &&
           host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, check_room, choose_source);
}
