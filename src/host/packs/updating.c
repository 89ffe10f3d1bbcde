/* A new version is read or fetched, vetted and stored, and only then takes the place of the last.
 */
#include <stdlib.h>

#include "base/logbook.h"
#include "base/text.h"
#include "exchange/pack_open.h"
#include "host/cluster/cluster.h"
#include "host/packs/games.h"
#include "host/packs/versions.h"
#include "host/packs/vetting.h"
#include "store/listings.h"
#include "worker/git.h"

enum { VERSION_DIGITS_TOLD = 8 };

/* One thing that a listing is doing. Its thread reads only this, the listing's id and its origin.
 */
typedef struct {
    Chore chore;
    Listing *listing;
    Edition *edition;
    const atomic_bool *cancelled;
    char *place;
    char branch[BRANCH_SIZE]; /* as the repository names it */
    char commit[COMMIT_SIZE];
    char folder[FOLDER_SIZE];
    Pack *pack;

    json_t *branches;
    Ruleset *vetted;
    const Ruleset *held;
    Diagnostics found;
} Update;

static Update *begin(Listing *listing, Edition *edition, UpdateStep step)
{
    Update *update = memory_new(sizeof *update);
    update->listing = listing;
    update->edition = edition;
    update->place = memory_copy_text(listing->place);
    listing->busy = true;
    listing->step = step;
    listing->percent = 0;
    listing->host->games->work++;
    return update;
}

static void end(Update *update)
{
    Listing *listing = update->listing;
    Host *host = listing->host;
    bool was_shared = update->chore.work;
    catalog_release(host->catalog, update->held);
    diagnostics_free(&update->found);
    json_decref(update->branches);
    free(update->place);
    free(update);
    host->games->work--;
    host->games->may_have_garbage = true;
    listing->busy = false;
    listing->step = STEP_NONE;
    if (was_shared)
        cluster_share_listing(listing);
    if (listing->removed) {
        listing_free(listing);
    } else {
        listing_note_change(listing);
        updating_go_on(listing);
    }
    games_wake_waiters(host);
}

static void start_chore(Update *update, void (*work)(Chore *), void (*done)(Chore *))
{
    const Listing *listing = update->listing;
    Games *games = listing->host->games;
    Chores *chores = listing->origin == ORIGIN_GIT ? &games->fetching : &games->reading;
    update->cancelled = &chores->cancelled;
    update->chore = (Chore){ .owner = listing->owner, .work = work, .done = done };
    chores_add(chores, &update->chore);
    cluster_share_listing(listing);
}

static void tell_operator(const Update *update, const Diagnostics *found)
{
    for (size_t i = 0; i < found->count; i++) {
        const Diagnostic *each = &found->items[i];
        const char *place = update->place[0] ? update->place : update->listing->id;
        if (each->warning)
            continue;
        Buffer problem = { 0 };
        buffer_add_text(&problem, place);
        if (each->file[0])
            buffer_printf(&problem, "/%s:%d:%d: error", each->file, each->line, each->column);
        buffer_printf(&problem, ": %s", each->error.message);
        logbook_note(LEVEL_WARNING, "pack_refused", NOTE_TEXT("pack", update->listing->id),
                     NOTE_SLICE("problem", buffer_slice(&problem)));
        buffer_free(&problem);
    }
}

/* What concerns the whole pack has no file. */
static void note_failure(Diagnostics *found, const Error *err)
{
    diagnostics_add(found, "", 0, 0, err->message);
}

static void restored(void *context, const Ruleset *ruleset, const Error *err)
{
    Update *update = context;
    Edition *edition = update->edition;
    if (ruleset && strcmp(ruleset->pack->version, edition->version) != 0) {
        update->held = ruleset; /* another has been published meanwhile */
        end(update);
        return;
    }
    edition->ruleset = ruleset;
    edition->is_lost = !ruleset;
    if (!ruleset && update->listing->origin != ORIGIN_FOLDER) {
        edition->tried[0] = '\0';
        note_failure(&edition->found, err);
    }
    end(update);
}

static Repository repository_of(Update *update)
{
    Listing *listing = update->listing;
    const Host *host = listing->host;
    return (Repository){ update->place,
                         host->games->scratch,
                         host->settings->fetching,
                         host->limits->git_seconds,
                         update->cancelled,
                         &listing->percent };
}

static Pack *obtain(Update *update, Error *err)
{
    const Listing *listing = update->listing;
    if (listing->origin == ORIGIN_ZIP)
        return update->pack;
    Repository repository = repository_of(update);
    bool is_git = listing->origin == ORIGIN_GIT;
    Pack *pack = is_git ? git_fetch(&repository, update->branch, listing->id, err)
                        : pack_open(listing->id, update->place, err);
    if (pack && is_git)
        pack_find_game_folder(pack, update->folder, sizeof update->folder);
    if (!pack || pack_trim_to_game(pack, is_git ? "That branch" : "This folder", err))
        return pack;
    pack_free(pack);
    return NULL;
}

static void obtain_and_vet(Chore *chore)
{
    Update *update = OWNER_OF(chore, Update, chore);
    if (atomic_load(update->cancelled)) {
        pack_free(update->pack);
        return;
    }
    Error err;
    Pack *pack = obtain(update, &err);
    if (!pack) {
        note_failure(&update->found, &err);
        update->commit[0] = '\0'; /* so that it is fetched again */
        return;
    }
    update->listing->step = STEP_CHECKING;
    update->vetted = vetting_run(update->listing->host, pack, update->cancelled, &update->found);
}

static void conclude(Update *update, bool is_good)
{
    Edition *edition = update->edition;
    if (!update->listing->host->stopping)
        tell_operator(update, &update->found);
    edition->is_behind = !is_good;
    memcpy(edition->tried, update->commit, sizeof edition->tried);
    diagnostics_free(&edition->found);
    edition->found = update->found;
    update->found = (Diagnostics){ 0 };
    end(update);
}

static void stored(void *context, const Ruleset *ruleset, const Error *err)
{
    Update *update = context;
    const Listing *listing = update->listing;
    Edition *edition = update->edition;
    if (!ruleset)
        note_failure(&update->found, err);
    if (ruleset && !listing->removed) {
        const char *version = ruleset->pack->version;
        bool is_new = strcmp(edition->version, version) != 0;
        /* A version is part of the addresses of a pack's files, so only its start is told. */
        if (is_new && (edition->version[0] || listing->origin != ORIGIN_FOLDER))
            logbook_note(LEVEL_INFO, "pack_updated", NOTE_TEXT("pack", listing->id),
                         NOTE_TEXT("branch", edition->branch),
                         NOTE_SLICE("version", ((Slice){ version, VERSION_DIGITS_TOLD })));
        if (is_new || listing->origin == ORIGIN_GIT)
            listings_set_edition(listing->host->store, listing->id, edition->branch, version,
                                 update->commit, update->folder);
        memcpy(edition->version, version, sizeof edition->version);
        memcpy(edition->commit, update->commit, sizeof edition->commit);
        memcpy(edition->folder, update->folder, sizeof edition->folder);
        update->held = edition->ruleset;
        edition->ruleset = ruleset;
    }
    conclude(update, ruleset);
}

static void vetted(Chore *chore)
{
    Update *update = OWNER_OF(chore, Update, chore);
    Host *host = update->listing->host;
    if (!update->vetted) {
        conclude(update, false);
        return;
    }
    update->listing->step = STEP_STORING;
    update->held = catalog_adopt(host->catalog, update->vetted);
    versions_keep(host, update->held, stored, update);
}

static void list_branches(Chore *chore)
{
    Update *update = OWNER_OF(chore, Update, chore);
    Repository repository = repository_of(update);
    Error err;
    update->branches = git_list_branches(&repository, BRANCH_SIZE, &err);
    if (!update->branches)
        note_failure(&update->found, &err);
}

/* Each edition that wanted the list hears why there is none, and is looked at afresh next time. */
static void give_up_on_branches(Update *update)
{
    const Listing *listing = update->listing;
    if (!listing->host->stopping)
        tell_operator(update, &update->found);
    for (size_t i = 0; i < listing->editions.count; i++) {
        Edition *edition = listing->editions.items[i];
        if (!edition->is_stale)
            continue;
        edition->is_stale = false;
        edition->is_behind = true;
        edition->tried[0] = '\0';
        diagnostics_free(&edition->found);
        note_failure(&edition->found, &update->found.items[0].error);
    }
}

static void branches_listed(Chore *chore)
{
    Update *update = OWNER_OF(chore, Update, chore);
    Listing *listing = update->listing;
    if (update->branches) {
        json_decref(listing->branches);
        listing->branches = json_incref(update->branches);
        listing->checked = host_time();
    } else {
        give_up_on_branches(update);
    }
    end(update);
}

/* False when there proves to be nothing new. */
static bool renew(Listing *listing, Edition *edition)
{
    edition->is_stale = false;
    bool is_git = listing->origin == ORIGIN_GIT;
    const char *commit = is_git ? listing_commit(listing, edition->branch) : "";
    if (!commit || (is_git && strcmp(commit, edition->tried) == 0))
        return false;
    Update *update = begin(listing, edition, is_git ? STEP_FETCHING : STEP_CHECKING);
    text_copy(update->commit, sizeof update->commit, commit);
    text_copy(update->branch, sizeof update->branch,
              edition->branch[0] ? edition->branch : json_text_at(listing->branches, "main"));
    update->pack = listing->upload;
    listing->upload = NULL;
    start_chore(update, obtain_and_vet, vetted);
    return true;
}

/* A folder's stored version is needed only when its files have proved to be broken. */
static bool needs_restoring(const Listing *listing, const Edition *edition)
{
    return edition->version[0] && !edition->ruleset && !edition->is_lost &&
           (listing->origin != ORIGIN_FOLDER || edition->is_behind);
}

void updating_go_on(Listing *listing)
{
    if (listing->busy || listing->host->stopping)
        return;
    listing_drop_unused_editions(listing);
    for (size_t i = 0; i < listing->editions.count; i++) {
        Edition *edition = listing->editions.items[i];
        if (!needs_restoring(listing, edition))
            continue;
        versions_open(listing->host, (Version){ listing->id, edition->version }, restored,
                      begin(listing, edition, STEP_CHECKING));
        return;
    }
    if (listing->wants_branches) {
        listing->wants_branches = false;
        start_chore(begin(listing, NULL, STEP_ASKING), list_branches, branches_listed);
        return;
    }
    for (size_t i = 0; i < listing->editions.count; i++) {
        if (listing->editions.items[i]->is_stale && renew(listing, listing->editions.items[i]))
            return;
    }
}

void updating_retry_lost(Listing *listing)
{
    for (size_t i = 0; listing->origin != ORIGIN_FOLDER && i < listing->editions.count; i++) {
        Edition *edition = listing->editions.items[i];
        if (!edition->is_lost || edition->ruleset)
            continue;
        edition->is_lost = false;
        diagnostics_free(&edition->found);
        updating_go_on(listing);
        return;
    }
}

bool updating_is_settled(const Listing *listing)
{
    for (size_t i = 0; i < listing->editions.count; i++) {
        if (needs_restoring(listing, listing->editions.items[i]))
            return false;
    }
    return listing->origin != ORIGIN_FOLDER || !listing->busy;
}
