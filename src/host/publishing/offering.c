/* An author's side: sharing a draft, submitting it, and taking either back. */
#include <inttypes.h>

#include "base/text.h"
#include "host/people/news.h"
#include "host/publishing/publishing.h"
#include "host/routes.h"
#include "host/workshop/workshop.h"
#include "store/drawers.h"

/* No one person may take more than this part of `published-bytes`. */
enum { SHARES_OF_BYTES = 4 };

bool publishing_count(Call *call)
{
    return host_take(call->host, THROTTLE_PUBLISHING, map_int_key(&call->me.id)) ||
           fail(&call->error, ERR_TOO_FAST,
                "Too much publishing: the limit is %" PRId64 " times a minute.",
                call->host->limits->publishes_per_minute);
}

bool publishing_hold_passed(Call *call)
{
    const Bench *bench = workshop_own_bench(call);
    if (!bench)
        return false;
    const Diagnostic *first = diagnostics_first_error(&bench->listing->editions.items[0]->found);
    if (first)
        return fail(&call->error, ERR_CONFLICT, "Mend its errors before you publish it. %s:%d: %s",
                    first->file, first->line, first->error.message);
    call->revision = bench->checked;
    return workshop_hold_rules(call);
}

static bool check_room(Call *call, Db *db, const Publication *publication)
{
    const Limits *limits = call->host->limits;
    Error *err = &call->error;
    PublicationTotals others = publications_total(db, publication);
    if (others.owners_count >= limits->published_per_person)
        return fail(err, ERR_LIMIT,
                    "One person may have at most %" PRId64 " games published. Withdraw one first.",
                    limits->published_per_person);
    if (others.owners_bytes + publication->bytes > limits->published_bytes / SHARES_OF_BYTES)
        return fail(err, ERR_LIMIT,
                    "One person's published games may have at most %" PRId64 " bytes.",
                    limits->published_bytes / SHARES_OF_BYTES);
    if (others.count >= limits->published ||
        others.bytes + publication->bytes > limits->published_bytes)
        return fail(err, ERR_LIMIT, "This server has no room for more published games.");
    if (publication->kind != PUBLISHED_SUBMITTED)
        return true;
    if (others.owners_waiting >= limits->parcels_per_inbox)
        return fail(err, ERR_LIMIT,
                    "At most %" PRId64 " of your games can wait in the public box at once.",
                    limits->parcels_per_inbox);
    return others.waiting < limits->inbox ||
           fail(err, ERR_LIMIT, "The public box is full. Try again later.");
}

static bool put_snapshot(Call *call, Db *db, PublishedKind kind, Publication *publication)
{
    const Pack *pack = call->ruleset->pack;
    *publication =
        (Publication){ .draft = call->id, .kind = kind, .owner = call->me.id, .time = call->now };
    text_copy(publication->name, sizeof publication->name, call->ruleset->name);
    text_copy(publication->version, sizeof publication->version, pack->version);
    for (size_t i = 0; i < pack->files.count; i++)
        publication->bytes += (int64_t)pack->files.items[i].size;
    if (!check_room(call, db, publication))
        return false;
    publications_put(db, publication);
    news_add(call, db, call->me.id, NULL);
    return true;
}

static bool check_names(Call *call)
{
    const json_t *names = json_object_get(call->body, "people");
    bool are_names = json_array_size(names) > 0;
    for (size_t i = 0; i < json_array_size(names); i++)
        are_names &= json_is_string(json_array_get(names, i));
    if (!are_names)
        return fail(&call->error, ERR_INVALID, "\"people\" must list at least one account name.");
    int64_t limit = call->host->limits->shared_with;
    return (int64_t)json_array_size(names) <= limit ||
           fail(&call->error, ERR_LIMIT, "A game can be shared with at most %" PRId64 " people.",
                limit);
}

static bool add_person(Call *call, Db *db, const Publication *publication, const char *name)
{
    if (!routes_find_account(call, db, name))
        return false;
    if (call->account.id == call->me.id)
        return fail(&call->error, ERR_INVALID, "That is your own account.");
    if (publications_add_person(db, publication->id, call->account.id))
        publishing_tell(call, db, call->account.id, call->me.name, "has put in your lobby the game",
                        publication);
    return true;
}

/* One name that is wrong takes back all that the job has done. */
static bool set_people(Call *call, Db *db, const Publication *publication)
{
    const json_t *names = json_object_get(call->body, "people");
    Buffer ids = { 0 };
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(names); i++) {
        ok = add_person(call, db, publication, json_string_value(json_array_get(names, i)));
        buffer_printf(&ids, "%c%" PRId64, i == 0 ? '[' : ',', call->account.id);
    }
    buffer_add_char(&ids, ']');
    if (ok)
        publications_keep_only_people(db, publication->id, buffer_slice(&ids));
    else
        db_undo_part(db);
    buffer_free(&ids);
    return ok && publishing_changed(call, db, publication->draft);
}

static bool share(Call *call, Db *db)
{
    Publication publication;
    return put_snapshot(call, db, PUBLISHED_SHARED, &publication) &&
           set_people(call, db, &publication);
}

static bool start_sharing(Call *call)
{
    return publishing_hold_passed(call) && publishing_store(call, share);
}

bool route_share_draft(Call *call)
{
    return check_names(call) && publishing_count(call) &&
           workshop_await(call, call->id, start_sharing);
}

static bool submit(Call *call, Db *db)
{
    Publication publication;
    if (!put_snapshot(call, db, PUBLISHED_SUBMITTED, &publication))
        return false;
    publishing_tell(call, db, OWNER_PUBLIC, call->me.name, "submitted the game", &publication);
    return publishing_changed(call, db, publication.draft);
}

static bool start_submitting(Call *call)
{
    return publishing_hold_passed(call) && publishing_store(call, submit);
}

bool route_submit_draft(Call *call)
{
    return publishing_count(call) && workshop_await(call, call->id, start_submitting);
}

static bool change_people(Call *call, Db *db)
{
    Publication publication;
    if (!publications_find(db, call->id, &publication) || publication.owner != call->me.id ||
        publication.kind != PUBLISHED_SHARED)
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PUBLICATION);
    news_add(call, db, call->me.id, NULL);
    return set_people(call, db, &publication);
}

bool route_change_publication(Call *call)
{
    return check_names(call) && publishing_count(call) && publishing_store(call, change_people);
}

/* Whoever it was shared with can take it out of their own lobby. */
static bool withdraw(Call *call, Db *db)
{
    Publication publication;
    if (!publications_find(db, call->id, &publication))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PUBLICATION);
    if (publication.owner == call->me.id)
        publications_remove(db, publication.id);
    else if (!publications_remove_person(db, publication.id, call->me.id))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PUBLICATION);
    news_add(call, db, publication.owner, NULL);
    if (publication.kind == PUBLISHED_SUBMITTED)
        news_add(call, db, OWNER_PUBLIC, NULL);
    return publishing_changed(call, db, publication.draft);
}

bool route_withdraw_publication(Call *call)
{
    return publishing_store(call, withdraw);
}
