/* A moderator's side: reading what has been submitted, and answering it. */
#include "host/people/news.h"
#include "host/people/profile.h"
#include "host/publishing/publishing.h"
#include "net/attachment.h"
#include "store/drawers.h"

#define MODERATOR "A moderator"

enum {
    REASON_CHARS_MAX = 500,
    FILE_BYTES_MAX = 16 << 20, /* the event loop copies it */
};

static const Listing *find_listing(Call *call)
{
    const Games *games = call->host->games;
    for (size_t i = 0; i < games->listings.count; i++) {
        const Listing *listing = games->listings.items[i];
        if (!listing->publication || json_int_at(listing->publication, "id") != call->id ||
            !publishing_is_for(listing, &call->me))
            continue;
        if (listing->editions.items[0]->ruleset)
            return listing;
        error_set(&call->error, ERR_UNAVAILABLE, "That game is not ready. Try again in a moment.");
        return NULL;
    }
    error_set(&call->error, ERR_NOT_FOUND, NO_SUCH_PUBLICATION);
    return NULL;
}

static const Pack *pack_of(const Listing *listing)
{
    const Ruleset *ruleset = listing ? listing->editions.items[0]->ruleset : NULL;
    return ruleset ? ruleset->pack : NULL;
}

static const Listing *public_twin(const Listing *listing)
{
    char id[PUBLICATION_PACK_SIZE];
    publications_name_pack(json_int_at(listing->publication, "draft"), PUBLISHED_PUBLIC, id);
    return publishing_is_of_kind(listing, PUBLISHED_SUBMITTED) ? listing_by_id(listing->host, id)
                                                               : NULL;
}

static const char *change_from(const Pack *before, const PackFile *file)
{
    const PackFile *old = pack_file(before, file->path);
    if (!old)
        return "added";
    bool is_same = slice_equal((Slice){ old->data, old->size }, (Slice){ file->data, file->size });
    return is_same ? NULL : "changed";
}

static json_t *describe_file(const PackFile *file, const char *change)
{
    return json_pack("{ss sI ss*}", "path", file->path, "size", (json_int_t)file->size, "change",
                     change);
}

/* An update says which files differ from what is public, which `before` may be. */
static json_t *describe_files(const Pack *pack, const Pack *before)
{
    json_t *files = json_array();
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        json_array_append_new(files,
                              describe_file(file, before ? change_from(before, file) : NULL));
    }
    for (size_t i = 0; before && i < before->files.count; i++) {
        if (!pack_file(pack, before->files.items[i].path))
            json_array_append_new(files, describe_file(&before->files.items[i], "deleted"));
    }
    return files;
}

static bool describe(Call *call)
{
    const Listing *listing = find_listing(call);
    if (!listing)
        return false;
    const Listing *twin = public_twin(listing);
    call->answer = json_pack("{so so so*}", "game", describing_game(listing, &call->me), "files",
                             describe_files(pack_of(listing), pack_of(twin)), "replaces",
                             twin ? json_integer(json_int_at(twin->publication, "id")) : NULL);
    return true;
}

bool route_publication(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           games_await(call, NULL, describe);
}

bool route_publication_file(Call *call)
{
    const Listing *listing = find_listing(call);
    if (!listing || !host_count_read(call->host, call->me.id, &call->error))
        return false;
    const char *path = http_argument(call->request, "path");
    const PackFile *file = path ? pack_file(pack_of(listing), path) : NULL;
    if (!file)
        return fail(&call->error, ERR_NOT_FOUND, "That game has no such file.");
    if (file->size > FILE_BYTES_MAX)
        return fail(&call->error, ERR_LIMIT, "A file of over %d MB cannot be read here.",
                    FILE_BYTES_MAX >> 20);
    attachment_name(call->request, file->path, "");
    http_add_header(call->request, "Cache-Control", "no-store");
    http_answer(call->request, 200, "application/octet-stream", (Slice){ file->data, file->size });
    return call_answered(call);
}

static bool find_to_answer(Call *call, Db *db, PublishedKind kind, Publication *publication)
{
    return (call->me.moderates && publications_find(db, call->id, publication) &&
            publication->kind == kind && publication->version[0]) ||
           fail(&call->error, ERR_NOT_FOUND, "%s",
                kind == PUBLISHED_SUBMITTED
                    ? "That is no longer waiting. It may have been answered or withdrawn."
                    : NO_SUCH_PUBLICATION);
}

/* Its author may have submitted another since the moderator looked. */
static bool find_submission(Call *call, Db *db, Publication *publication)
{
    const char *version = NULL;
    return find_to_answer(call, db, PUBLISHED_SUBMITTED, publication) &&
           json_need_text(call->body, "version", &version, &call->error) &&
           (strcmp(version, publication->version) == 0 ||
            fail(&call->error, ERR_CONFLICT,
                 "Its author has submitted a newer version. Look at that one first."));
}

static bool announce(Call *call, Db *db, const Publication *publication, const char *verb)
{
    publishing_tell(call, db, publication->owner, MODERATOR, verb, publication);
    news_add(call, db, OWNER_PUBLIC, NULL);
    return publishing_changed(call, db, publication->draft);
}

static bool accept_submission(Call *call, Db *db)
{
    Publication publication;
    if (!find_submission(call, db, &publication))
        return false;
    publications_remove(db, publication.id);
    publication.kind = PUBLISHED_PUBLIC;
    publication.time = call->now;
    publications_put(db, &publication);
    return announce(call, db, &publication, "approved");
}

bool route_accept_publication(Call *call)
{
    return publishing_store(call, accept_submission);
}

static bool refuse(Call *call, Db *db, const Publication *publication, const char *verb)
{
    const char *typed = "";
    char reason[REASON_CHARS_MAX * 4 + 1] = "";
    if (!json_may_text(call->body, "reason", &typed, &call->error) ||
        (*typed && !profile_read_line(typed, "A reason", REASON_CHARS_MAX, reason, &call->error)))
        return false;
    publications_refuse(db, publication->id, reason, call->now);
    return announce(call, db, publication, verb);
}

static bool decline(Call *call, Db *db)
{
    Publication publication;
    return find_submission(call, db, &publication) && refuse(call, db, &publication, "declined");
}

bool route_decline_publication(Call *call)
{
    return publishing_store(call, decline);
}

static bool take_down(Call *call, Db *db)
{
    Publication publication;
    return find_to_answer(call, db, PUBLISHED_PUBLIC, &publication) &&
           refuse(call, db, &publication, "took down");
}

bool route_take_down_publication(Call *call)
{
    return publishing_store(call, take_down);
}
