/* The list of accounts, and their roles, quotas and bans. */
#include <stdlib.h>

#include "host/admin/admin.h"
#include "host/people/news.h"
#include "host/people/users.h"
#include "store/moderators.h"
#include "store/standing.h"

typedef enum { RANK_UNCHANGED = -1, RANK_MEMBER, RANK_MODERATOR, RANK_ADMIN } Rank;

static const char *const rank_names[] = { "member", "moderator", "admin", NULL };

static const char *const filter_names[] = {
    [SHOW_ALL] = "all",
    [SHOW_REGISTERED] = "registered",
    [SHOW_GUESTS] = "guests",
    [SHOW_STAFF] = "staff",
    [SHOW_BANNED] = "banned",
    [SHOW_STORAGE] = "storage",
    NULL,
};

static bool read_filter(Call *call, int *filter)
{
    const char *show = http_argument(call->request, "show");
    json_t *query = json_pack("{ss}", "show", show ? show : filter_names[SHOW_ALL]);
    bool ok = json_need_choice(query, "show", filter_names, filter, &call->error);
    json_decref(query);
    return ok;
}

typedef struct {
    Search search;
    int filter;
} Wanted;

static bool list_accounts(Call *call, Db *db)
{
    const Wanted *wanted = call->state;
    call->answer = overview_accounts(db, wanted->search, (AccountFilter)wanted->filter,
                                     call->host->limits->library_bytes);
    return true;
}

static void free_state(Call *call)
{
    free(call->state);
}

bool route_admin_accounts(Call *call)
{
    Wanted *wanted = call->state = memory_new(sizeof *wanted);
    call->release = free_state;
    return admin_check(call) && admin_read_search(call, &wanted->search) &&
           read_filter(call, &wanted->filter) && call_read(call, list_accounts);
}

static bool set_rank(Call *call, Db *db, Rank rank)
{
    char reason[BAN_REASON_SIZE];
    if (rank != RANK_MEMBER && call->account.guest)
        return fail(&call->error, ERR_INVALID, "A guest must register first.");
    if (rank != RANK_MEMBER && standing_is_banned(db, call->id, reason))
        return fail(&call->error, ERR_CONFLICT, "Lift the ban on this account first.");
    if (!standing_set_admin(db, call->id, rank == RANK_ADMIN, &call->error))
        return false;
    moderators_set(db, call->id, rank == RANK_MODERATOR);
    const char *const news[] = { NULL, "You are now a moderator of the public box.",
                                 "You are now an administrator." };
    news_add(call, db, call->id, news[rank]);
    return true;
}

static bool change_account(Call *call, Db *db)
{
    const json_t *given = json_object_get(call->body, "quota");
    int rank = RANK_UNCHANGED;
    int64_t quota = QUOTA_OF_SITE;
    if (!json_may_choice(call->body, "role", rank_names, &rank, &call->error) ||
        (!json_is_null(given) &&
         !json_may_int(call->body, "quota", 0, JSON_SAFE_INT, &quota, &call->error)) ||
        !admin_find_account(call, db) || (rank != RANK_UNCHANGED && !set_rank(call, db, rank)))
        return false;
    if (given)
        pictures_set_quota(db, call->id, quota);
    return admin_find_account(call, db);
}

static bool announce_change(Call *call)
{
    const LogbookField account = NOTE_TEXT("account", call->account.name);
    const json_t *quota = json_object_get(call->body, "quota");
    if (json_object_get(call->body, "role"))
        admin_note(call, "set_role", account, NOTE_TEXT("role", json_text_at(call->body, "role")));
    if (json_is_null(quota))
        admin_note(call, "clear_quota", account);
    else if (quota)
        admin_note(call, "set_quota", account, NOTE_INT("bytes", json_int_at(call->body, "quota")));
    users_update(call->host, &call->account);
    return true;
}

bool route_admin_change_account(Call *call)
{
    return admin_check(call) && news_store_then(call, change_account, announce_change);
}

static bool ban(Call *call, Db *db)
{
    if (!admin_find_account(call, db) || !standing_can_spare(db, call->id, "banned", &call->error))
        return false;
    if (call->id == call->me.id)
        return fail(&call->error, ERR_INVALID, "You cannot ban yourself.");
    return standing_ban(db, call->id, call->state ? call->state : "", call->now, &call->error);
}

static bool shut_out(Call *call)
{
    admin_note(call, "ban", NOTE_TEXT("account", call->account.name));
    users_close_sockets(call->host, call->id, 0, false);
    return true;
}

bool route_admin_ban(Call *call)
{
    char *reason = NULL;
    bool ok = admin_check(call) &&
              json_may_line(call->body, "reason", BAN_REASON_CHARS_MAX, &reason, &call->error);
    call->state = reason;
    call->release = free_state;
    return ok && call_store(call, ban, shut_out);
}

static bool lift_ban(Call *call, Db *db)
{
    if (!admin_find_account(call, db))
        return false;
    standing_lift_ban(db, call->id);
    return true;
}

static bool note_lifting(Call *call)
{
    admin_note(call, "lift_ban", NOTE_TEXT("account", call->account.name));
    return true;
}

bool route_admin_lift_ban(Call *call)
{
    return admin_check(call) && call_store(call, lift_ban, note_lifting);
}
