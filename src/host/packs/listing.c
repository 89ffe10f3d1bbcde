#include <stdlib.h>

#include "base/text.h"
#include "host/cluster/cluster.h"
#include "host/lab/lab.h"
#include "host/packs/games.h"
#include "host/publishing/publishing.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"
#include "store/lab.h"
#include "store/listings.h"

Listing *listing_new(Host *host, const char *id, Origin origin, const char *place)
{
    Listing *listing = memory_new(sizeof *listing);
    listing->host = host;
    listing->id = memory_copy_text(id);
    listing->origin = origin;
    listing->place = memory_copy_text(place);
    listing_add_edition(listing, "");
    return listing;
}

Listing *listing_add(Host *host, const char *id, Origin origin, const char *place)
{
    Listing *listing = listing_new(host, id, origin, place);
    array_push(&host->games->listings, listing);
    return listing;
}

Listing *listing_recall_added(Host *host, const json_t *row)
{
    const char *url = json_text_at(row, "url");
    Listing *listing =
        listing_add(host, json_text_at(row, "pack"), url[0] ? ORIGIN_GIT : ORIGIN_ZIP, url);
    listing->number = json_int_at(row, "number");
    listing->owner = json_int_at(row, "owner");
    return listing;
}

Listing *listing_by_id(const Host *host, const char *id)
{
    for (size_t i = 0; i < host->games->listings.count; i++) {
        if (strcmp(host->games->listings.items[i]->id, id) == 0)
            return host->games->listings.items[i];
    }
    const Bench *bench = drafts_number_in(id) ? workshop_bench(host, drafts_number_in(id)) : NULL;
    return bench ? bench->listing : NULL;
}

bool listing_is_open_to(const Listing *listing, const Account *account)
{
    if (listing->origin == ORIGIN_PUBLISHED)
        return publishing_is_for(listing, account);
    return listing->origin != ORIGIN_DRAFT || listing->owner == account->id;
}

Listing *listing_open_to(const Host *host, const char *id, const Account *account)
{
    Listing *listing = listing_by_id(host, id);
    return listing && listing_is_open_to(listing, account) ? listing : NULL;
}

static void free_edition(Host *host, Edition *edition)
{
    catalog_release(host->catalog, edition->ruleset);
    diagnostics_free(&edition->found);
    free(edition);
    host->games->may_have_garbage = true;
}

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->editions.count; i++)
        free_edition(listing->host, listing->editions.items[i]);
    free(listing->editions.items);
    free(listing->choices.items);
    json_decref(listing->branches);
    json_decref(listing->publication);
    json_decref(listing->followed);
    pack_free(listing->upload);
    free(listing->place);
    free(listing->id);
    free(listing);
}

void listing_remove(Listing *listing)
{
    listings_remove(listing->host->store, listing->id);
    lab_forget_pack(listing->host->store, listing->id);
    listing_forget(listing);
}

void listing_forget(Listing *listing)
{
    Games *games = listing->host->games;
    size_t kept = 0;
    for (size_t i = 0; i < games->listings.count; i++) {
        if (games->listings.items[i] != listing)
            games->listings.items[kept++] = games->listings.items[i];
    }
    games->listings.count = kept;
    if (listing->origin != ORIGIN_FOLDER) /* which may be back in a moment */
        lab_forget_game(listing->host, listing->id);
    listing_note_change(listing);
    listing->removed = true;
    if (!listing->busy)
        listing_free(listing);
}

Edition *listing_edition(const Listing *listing, const char *branch)
{
    for (size_t i = 0; i < listing->editions.count; i++) {
        if (strcmp(listing->editions.items[i]->branch, branch) == 0)
            return listing->editions.items[i];
    }
    return NULL;
}

Edition *listing_add_edition(Listing *listing, const char *branch)
{
    Edition *edition = listing_edition(listing, branch);
    if (edition)
        return edition;
    edition = memory_new(sizeof *edition);
    text_copy(edition->branch, sizeof edition->branch, branch);
    array_push(&listing->editions, edition);
    return edition;
}

void listing_set_version(Listing *listing, Edition *edition, const char *version)
{
    if (strcmp(edition->version, version) == 0)
        return;
    catalog_release(listing->host->catalog, edition->ruleset);
    edition->ruleset = NULL;
    edition->is_lost = false;
    diagnostics_free(&edition->found);
    text_copy(edition->version, sizeof edition->version, version);
    listing->host->games->may_have_garbage = true;
}

const char *listing_commit(const Listing *listing, const char *branch)
{
    const char *name = branch[0] ? branch : json_text_at(listing->branches, "main");
    return json_string_value(json_object_get(json_object_get(listing->branches, "commits"), name));
}

/* Takes the branch from whoever has chosen it, if it has gone. Returns whether anybody still has.
 */
static bool keep_choosers(Listing *listing, const char *branch)
{
    bool has_gone = listing->branches && !listing_commit(listing, branch);
    bool is_chosen = false;
    size_t kept = 0;
    for (size_t i = 0; i < listing->choices.count; i++) {
        bool matches = strcmp(listing->choices.items[i].branch, branch) == 0;
        is_chosen |= matches && !has_gone;
        if (!matches || !has_gone)
            listing->choices.items[kept++] = listing->choices.items[i];
    }
    listing->choices.count = kept;
    return is_chosen;
}

void listing_drop_unused_editions(Listing *listing)
{
    for (size_t i = listing->editions.count; i-- > 1;) {
        Edition *edition = listing->editions.items[i];
        if (keep_choosers(listing, edition->branch))
            continue;
        listings_remove_branch(listing->host->store, listing->id, edition->branch);
        listing->editions.items[i] = listing->editions.items[--listing->editions.count];
        free_edition(listing->host, edition);
        listing_note_change(listing);
    }
}

static Choice *choice_of(const Listing *listing, int64_t account)
{
    for (size_t i = 0; i < listing->choices.count; i++) {
        if (listing->choices.items[i].account == account)
            return &listing->choices.items[i];
    }
    return NULL;
}

void listing_choose(Listing *listing, int64_t account, const char *branch)
{
    if (!choice_of(listing, account))
        array_push(&listing->choices, (Choice){ account });
    text_copy(choice_of(listing, account)->branch, BRANCH_SIZE, branch);
    listing_add_edition(listing, branch);
    listing->host->games->changes++;
}

Edition *listing_chosen(const Listing *listing, int64_t account)
{
    const Choice *choice = choice_of(listing, account);
    return listing_edition(listing, choice ? choice->branch : "");
}

void listing_note_change(Listing *listing)
{
    Host *host = listing->host;
    host->games->changed |= listing->origin != ORIGIN_DRAFT;
    if (listing->origin != ORIGIN_DRAFT && listing->origin != ORIGIN_FOLDER) {
        host->games->changes++;
        cluster_announce(host, BULLETIN_GAMES, "{}");
    }
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));) {
        if (table->state == TABLE_OPEN && strcmp(table->row.pack, listing->id) == 0)
            moving_mention_newer(table);
    }
}

bool listing_is_managed_by(const Listing *listing, const Account *account)
{
    return listing->origin != ORIGIN_FOLDER && (account->admin || account->id == listing->owner);
}
