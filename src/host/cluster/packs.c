/* Every node lists the same added and published games. Whichever is asked to fetch or check one
 * does so, and the others follow what it stores. */
#include <stdlib.h>

#include "base/text.h"
#include "host/cluster/inside.h"
#include "host/packs/versions.h"
#include "host/publishing/publishing.h"
#include "store/listings.h"

enum { DIAGNOSTICS_SHARED = 100 };

void cluster_hold_versions(Host *host)
{
    if (!host->cluster)
        return;
    Buffer held = { 0 };
    versions_list_held(host, &held);
    nodes_save_versions(host->store, host->cluster->node, buffer_slice(&held));
    buffer_free(&held);
}

static json_t *notes_on(const Edition *edition)
{
    return json_pack("{ss sb so so}", "tried", edition->tried, "behind", edition->is_behind,
                     "errors", diagnostics_list(&edition->found, false, DIAGNOSTICS_SHARED),
                     "warnings", diagnostics_list(&edition->found, true, DIAGNOSTICS_SHARED));
}

void cluster_share_listing(const Listing *listing)
{
    if (!listing->host->cluster || !listing->number || listing->removed || listing->host->stopping)
        return;
    json_t *editions = json_object();
    for (size_t i = 0; i < listing->editions.count; i++) {
        const Edition *edition = listing->editions.items[i];
        json_object_set_new(editions, edition->branch, notes_on(edition));
    }
    Buffer notes = client_text_of(
        json_pack("{sO* sI so sI si}", "branches", listing->branches, "checked",
                  (json_int_t)listing->checked, "editions", editions, "node",
                  (json_int_t)listing->host->cluster->node, "step", (int)listing->step));
    listings_save_notes(listing->host->store, listing->number, buffer_slice(&notes));
    buffer_free(&notes);
}

static json_t *rows_about(const json_t *rows, const char *pack)
{
    json_t *about = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (strcmp(json_text_at(json_array_get(rows, i), "pack"), pack) == 0)
            json_array_append(about, json_array_get(rows, i));
    }
    return about;
}

/* The lab's choices, under negative accounts, are this node's own. */
static void follow_choices(Listing *listing, const json_t *rows)
{
    size_t kept = 0;
    for (size_t i = 0; i < listing->choices.count; i++) {
        if (listing->choices.items[i].account < 0)
            listing->choices.items[kept++] = listing->choices.items[i];
    }
    listing->choices.count = kept;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        listing_choose(listing, json_int_at(row, "account"), json_text_at(row, "branch"));
    }
}

static void follow_edition(Listing *listing, const json_t *row)
{
    Edition *edition = listing_edition(listing, json_text_at(row, "branch"));
    if (!edition)
        return;
    listing_set_version(listing, edition, json_text_at(row, "version"));
    text_copy(edition->commit, sizeof edition->commit, json_text_at(row, "commit"));
    text_copy(edition->folder, sizeof edition->folder, json_text_at(row, "folder"));
}

static void add_diagnostics(Diagnostics *found, const json_t *list, bool are_warnings)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *each = json_array_get(list, i);
        (are_warnings ? diagnostics_warn : diagnostics_add)(
            found, json_text_at(each, "file"), (int)json_int_at(each, "line"),
            (int)json_int_at(each, "column"), json_text_at(each, "message"));
    }
}

static void follow_notes(Listing *listing, const json_t *notes)
{
    listing->worked_at = json_int_at(notes, "node");
    listing->step_there = (UpdateStep)(json_int_at(notes, "step") % (STEP_STORING + 1));
    if (json_int_at(notes, "checked") > listing->checked) {
        json_decref(listing->branches);
        listing->branches = json_incref(json_object_get(notes, "branches"));
        listing->checked = json_int_at(notes, "checked");
    }
    for (size_t i = 0; i < listing->editions.count; i++) {
        Edition *edition = listing->editions.items[i];
        const json_t *noted = json_object_get(json_object_get(notes, "editions"), edition->branch);
        if (!noted)
            continue;
        text_copy(edition->tried, sizeof edition->tried, json_text_at(noted, "tried"));
        edition->is_behind = json_bool_at(noted, "behind");
        diagnostics_free(&edition->found);
        add_diagnostics(&edition->found, json_object_get(noted, "errors"), false);
        add_diagnostics(&edition->found, json_object_get(noted, "warnings"), true);
    }
}

/* `row` gains all that the store has about the pack, to be compared with what it had last time. A
 * busy listing is passed over: when it has finished, every node looks again. */
static void follow_added(Host *host, json_t *row, const json_t *stored)
{
    const char *id = json_text_at(row, "pack");
    Listing *listing = listing_by_id(host, id);
    if (listing && listing->number != json_int_at(row, "number")) {
        listing_forget(listing);
        listing = NULL;
    }
    if (!listing)
        listing = listing_recall_added(host, row);
    json_t *editions = rows_about(json_object_get(stored, "editions"), id);
    json_t *choices = rows_about(json_object_get(stored, "choices"), id);
    json_t *notes = json_object_get(json_object_get(stored, "notes"), id);
    json_object_update_new(
        row, json_pack("{so so sO*}", "editions", editions, "choices", choices, "notes", notes));
    if (listing->busy || json_equal(listing->followed, row))
        return;
    json_decref(listing->followed);
    listing->followed = json_incref(row);

    follow_choices(listing, choices);
    for (size_t i = 0; i < json_array_size(editions); i++)
        follow_edition(listing, json_array_get(editions, i));
    follow_notes(listing, notes);
    listing_note_change(listing);
    updating_go_on(listing);
}

static void follow_store(Host *host, const json_t *stored)
{
    const json_t *added = json_object_get(stored, "added");
    for (size_t i = host->games->listings.count; i-- > 0;) {
        Listing *listing = host->games->listings.items[i];
        json_t *rows = rows_about(added, listing->id);
        if (listing->number && json_array_size(rows) == 0)
            listing_forget(listing);
        json_decref(rows);
    }
    for (size_t i = 0; i < json_array_size(added); i++)
        follow_added(host, json_array_get(added, i), stored);
    publishing_follow(host, json_object_get(stored, "publications"));
    games_wake_waiters(host);
}

typedef struct {
    Job job;
    Host *host;
    Call *call; /* may be NULL */
    int64_t changes_before;
    json_t *stored;
} Refreshing;

static void read_store(Job *job, Db *db, Log *log)
{
    Refreshing *refreshing = OWNER_OF(job, Refreshing, job);
    json_decref(refreshing->stored);
    refreshing->stored = listings_read(db);
    json_object_set_new(refreshing->stored, "notes", listings_read_notes(db));
    json_object_set_new(refreshing->stored, "publications", publications_in_lobbies(db));
}

static void submit(Refreshing *refreshing)
{
    refreshing->changes_before = refreshing->host->games->changes;
    store_submit(refreshing->host->store, &refreshing->job);
}

/* What this node has changed meanwhile is not in what was read, and must not be undone. */
static void store_read(Job *job)
{
    Refreshing *refreshing = OWNER_OF(job, Refreshing, job);
    Host *host = refreshing->host;
    bool is_usable = !job->failed && !host->stopping;
    if (is_usable && refreshing->changes_before != host->games->changes) {
        submit(refreshing);
        return;
    }
    if (is_usable)
        follow_store(host, refreshing->stored);
    if (refreshing->call)
        call_resume(refreshing->call, true);
    json_decref(refreshing->stored);
    free(refreshing);
}

static void refresh(Host *host, Call *call)
{
    Refreshing *refreshing = memory_new(sizeof *refreshing);
    *refreshing = (Refreshing){ { read_store, store_read }, host, call };
    submit(refreshing);
}

void packs_refresh(Host *host)
{
    refresh(host, NULL);
}

bool packs_refresh_for(Call *call, CallStep *then)
{
    if (!store_is_keeping_up(call->host->store, &call->error))
        return false;
    refresh(call->host, call);
    return call_wait(call, then);
}
