/* Deleting an account, at its own wish or an administrator's. */
#include <stdlib.h>

#include "base/text.h"
#include "host/admin/admin.h"
#include "host/people/users.h"
#include "host/publishing/publishing.h"
#include "host/routes.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"
#include "store/erasure.h"

typedef struct {
    Erased erased;
    bool has_more;
} Deleting;

static void free_deleting(Call *call)
{
    Deleting *deleting = call->state;
    free(deleting->erased.closed.items);
    free(deleting->erased.drafts.items);
    free(deleting);
}

void deleting_forget_draft(Host *host, int64_t draft)
{
    workshop_forget(host, draft);
    for (PublishedKind kind = 0; kind < PUBLISHED_KINDS; kind++) {
        char id[PUBLICATION_PACK_SIZE];
        publications_name_pack(draft, kind, id);
        Listing *listing = listing_by_id(host, id);
        if (listing)
            listing_remove(listing);
    }
    games_wake_waiters(host);
}

static bool erase_a_slice(Call *call, Db *db)
{
    Deleting *deleting = call->state;
    deleting->has_more = erasure_go_on(db, call->log, call->id);
    return true;
}

/* The account is gone already. The next clearing out finishes whatever a stop cuts short. */
static bool go_on(Call *call)
{
    const Deleting *deleting = call->state;
    if (deleting->has_more && !call->host->stopping)
        return call_store(call, erase_a_slice, go_on);
    call->host->games->may_have_garbage = true;
    return true;
}

static bool let_go_of_what_is_live(Call *call)
{
    Host *host = call->host;
    Deleting *deleting = call->state;
    const Erased *erased = &deleting->erased;
    if (call->id == call->me.id) {
        routes_clear_cookie(call);
        logbook_note(LEVEL_INFO, "account_deleted", NOTE_INT("id", call->id));
    } else {
        admin_note(call, "delete_account", NOTE_INT("id", call->id));
    }
    users_close_sockets(host, call->id, 0, false);
    for (size_t i = 0; i < erased->closed.count; i++)
        table_close_live(host, erased->closed.items[i].code,
                         "This table's host has left for good.");
    for (size_t i = 0; i < erased->drafts.count; i++)
        deleting_forget_draft(host, erased->drafts.items[i]);
    users_update(host, &call->account);
    deleting->has_more = true;
    return go_on(call);
}

static bool erase(Call *call, Db *db)
{
    Deleting *deleting = call->state;
    if (!admin_find_account(call, db) ||
        !erasure_begin(db, call->id, call->now, &deleting->erased, &call->error))
        return false;
    accounts_by_id(db, call->id, &call->account);
    return true;
}

static bool begin_deleting(Call *call)
{
    call->state = memory_new(sizeof(Deleting));
    call->release = free_deleting;
    return call_store(call, erase, let_go_of_what_is_live);
}

bool route_admin_delete_account(Call *call)
{
    if (!admin_check(call))
        return false;
    if (call->id == call->me.id)
        return fail(&call->error, ERR_INVALID,
                    "Delete your own account under “Your data”, which asks for your password.");
    return begin_deleting(call);
}

static bool delete_if_matched(Call *call)
{
    if (!call->hashing.matched)
        return fail(&call->error, ERR_FORBIDDEN, "That is not your password.");
    call_refund_attempt(call);
    return begin_deleting(call);
}

static bool check_password(Call *call)
{
    return call_hash(call, CHECK_PASSWORD, json_text_at(call->body, "password"), delete_if_matched);
}

static bool read_password(Call *call, Db *db)
{
    accounts_password(db, call->me.id, call->hashing.hash);
    return true;
}

bool route_delete_me(Call *call)
{
    const char *password = NULL;
    call->id = call->me.id;
    if (call->me.guest)
        return begin_deleting(call);
    call->name_key = text_key(call->me.name);
    return json_need_text(call->body, "password", &password, &call->error) &&
           call_count_attempt(call) && call_store(call, read_password, check_password);
}
