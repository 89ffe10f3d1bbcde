#include "host/packs/games.h"

#include <dirent.h>
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "host/packs/versions.h"
#include "host/people/users.h"
#include "host/publishing/publishing.h"
#include "host/workshop/workshop.h"
#include "store/listings.h"

/* Until then a game is read only when somebody asks for it. */
enum { FIRST_SURVEY_AFTER_MS = 2000 };

bool games_check_folder(const char *folder, Error *err)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return fail(err, ERR_INVALID, "cannot read the games folder %s: %s", folder,
                    strerror(errno));
    closedir(listing);
    return true;
}

static void recall_added(Host *host, const json_t *row)
{
    listing_recall_added(host, row);
}

/* The first survey finds a folder's place, or that it has gone. */
static void recall_edition(Host *host, const json_t *row)
{
    Listing *listing = listing_by_id(host, json_text_at(row, "pack"));
    if (!listing)
        listing = listing_add(host, json_text_at(row, "pack"), ORIGIN_FOLDER, "");
    Edition *edition = listing_add_edition(listing, json_text_at(row, "branch"));
    text_copy(edition->version, sizeof edition->version, json_text_at(row, "version"));
    text_copy(edition->commit, sizeof edition->commit, json_text_at(row, "commit"));
    text_copy(edition->folder, sizeof edition->folder, json_text_at(row, "folder"));
    if (json_object_get(row, "folder")) /* or else it is fetched again, to learn that */
        text_copy(edition->tried, sizeof edition->tried, edition->commit);
}

static void recall_choice(Host *host, const json_t *row)
{
    Listing *listing = listing_by_id(host, json_text_at(row, "pack"));
    if (listing)
        listing_choose(listing, json_int_at(row, "account"), json_text_at(row, "branch"));
}

static void recall_each(Host *host, const json_t *rows, void (*recall)(Host *, const json_t *))
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        recall(host, json_array_get(rows, i));
}

void games_open(Host *host, Db *db)
{
    host->games = memory_new(sizeof *host->games);
    json_t *stored = listings_read(db);
    recall_each(host, json_object_get(stored, "added"), recall_added);
    recall_each(host, json_object_get(stored, "editions"), recall_edition);
    recall_each(host, json_object_get(stored, "choices"), recall_choice);
    json_decref(stored);
    publishing_recall(host, db);

    Buffer scratch = { 0 };
    buffer_printf(&scratch, "%s/git", host->settings->data);
    host->games->scratch = memory_copy_text(buffer_text(&scratch));
    files_remove_tree(host->games->scratch);
    buffer_free(&scratch);
}

void games_start(Host *host)
{
    Games *games = host->games;
    chores_start(&games->surveying, host->loop);
    chores_start(&games->reading, host->loop);
    chores_start(&games->fetching, host->loop);
    games->survey_due_at = host_clock(host) + FIRST_SURVEY_AFTER_MS;
    for (size_t i = 0; i < games->listings.count; i++) {
        Listing *listing = games->listings.items[i];
        listing->wants_branches =
            listing->origin == ORIGIN_GIT && host->settings->fetching != FETCHING_OFF;
        for (size_t at = 0; listing->wants_branches && at < listing->editions.count; at++)
            listing->editions.items[at]->is_stale = true;
        if (listing->origin == ORIGIN_FOLDER)
            continue;
        Edition *main = listing->editions.items[0];
        if (!main->version[0] && !listing->wants_branches)
            diagnostics_add(&main->found, "", 0, 0, "No version of it has passed its checks.");
        updating_go_on(listing);
    }
}

static void tell_lobby(Host *host)
{
    Games *games = host->games;
    if (games->changed)
        room_send_json(&host->lobby, json_pack("{ss}", "type", "games"));
    for (size_t i = 0; i < games->listings.count; i++) {
        const Listing *listing = games->listings.items[i];
        if (listing->number && listing->step != STEP_NONE)
            users_send_to_lobby(host, json_pack("{ss sI so}", "type", "pack-progress", "pack",
                                                (json_int_t)listing->number, "progress",
                                                describing_progress(listing)));
    }
    games->changed = false;
}

/* With nobody here to see a change, the folder is left alone until somebody asks. */
void games_tick(Host *host)
{
    Games *games = host->games;
    tell_lobby(host);
    if (games->may_have_garbage && games->work == 0) {
        games->may_have_garbage = false;
        versions_collect(host);
        malloc_trim(0); /* reading a pack takes many times the memory that keeping it does */
    }
    if (host_clock(host) >= games->survey_due_at &&
        (host->clients.count > 0 || games->surveys_begun == 0))
        watching_survey(host);
}

void games_cancel(Host *host)
{
    host->games->surveying.cancelled = true;
    host->games->reading.cancelled = true;
    host->games->fetching.cancelled = true;
}

bool games_are_idle(const Host *host)
{
    return host->games->work == 0;
}

void games_stop(Host *host)
{
    chores_stop(&host->games->surveying);
    chores_stop(&host->games->reading);
    chores_stop(&host->games->fetching);
}

void games_close(Host *host)
{
    Games *games = host->games;
    for (size_t i = 0; i < games->listings.count; i++)
        listing_free(games->listings.items[i]);
    free(games->listings.items);
    free(games->waiters.items);
    free(games->scratch);
    map_free(&games->converting, NULL);
    free(games);
}

static bool is_ready(const Games *games, const Waiter *waiter)
{
    bool ready = games->surveys_ended >= waiter->survey;
    for (size_t i = 0; ready && i < games->listings.count; i++) {
        const Listing *listing = games->listings.items[i];
        ready =
            (waiter->id && strcmp(waiter->id, listing->id) != 0) || updating_is_settled(listing);
    }
    return ready;
}

void games_wake_waiters(Host *host)
{
    Games *games = host->games;
    ARRAY(Call *) ready = { 0 };
    size_t kept = 0;
    for (size_t i = 0; i < games->waiters.count; i++) {
        if (host->stopping || is_ready(games, &games->waiters.items[i]))
            array_push(&ready, games->waiters.items[i].call);
        else
            games->waiters.items[kept++] = games->waiters.items[i];
    }
    games->waiters.count = kept;
    for (size_t i = 0; i < ready.count; i++) {
        Call *call = ready.items[i];
        call_resume(call, !host->stopping ||
                              fail(&call->error, ERR_UNAVAILABLE, "The server is stopping."));
    }
    free(ready.items);
}

bool games_await(Call *call, const char *id, CallStep *then)
{
    Games *games = call->host->games;
    if (call->host->stopping)
        return fail(&call->error, ERR_UNAVAILABLE, "The server is stopping.");
    if (id && drafts_number_in(id))
        return workshop_await(call, drafts_number_in(id), then);
    Listing *listing = id ? listing_by_id(call->host, id) : NULL;
    if (listing)
        updating_retry_lost(listing);
    array_push(&games->waiters, (Waiter){ call, id, games->surveys_begun + 1 });
    watching_survey(call->host);
    return call_wait(call, then);
}

/* A branch that has gone has most likely been merged. */
const Ruleset *games_newer(const Host *host, const TableRow *table)
{
    const Listing *listing = listing_by_id(host, table->pack);
    if (!listing ||
        (listing->publication && !publishing_is_for(listing, &(Account){ .id = table->host })))
        return NULL;
    const Edition *edition = listing_edition(listing, table->branch);
    if (!edition && listing->branches && !listing_commit(listing, table->branch))
        edition = listing->editions.items[0];
    bool is_other = edition && edition->ruleset && strcmp(edition->version, table->version) != 0;
    return is_other ? edition->ruleset : NULL;
}
