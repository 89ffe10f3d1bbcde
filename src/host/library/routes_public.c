/* The public library, and its moderators. */
#include <stdlib.h>

#include "base/text.h"
#include "host/library/library.h"
#include "host/people/news.h"
#include "host/routes.h"
#include "store/moderators.h"

static bool read_public(Call *call, Db *db)
{
    return routes_answer_with_library(call, db, OWNER_PUBLIC, false);
}

bool route_list_public(Call *call)
{
    return call_read(call, read_public);
}

static bool check_moderator(Call *call, Db *db)
{
    return moderators_include(db, call->me.id) ||
           fail(&call->error, ERR_FORBIDDEN, "Only a moderator can do that.");
}

static bool take_down(Call *call, Db *db)
{
    Library library = { db, call->host->limits, OWNER_PUBLIC };
    return check_moderator(call, db) && library_remove(&library, call->body, &call->error);
}

bool route_take_down(Call *call)
{
    return call_store(call, take_down, NULL);
}

static bool read_moderators(Call *call, Db *db)
{
    if (!check_moderator(call, db))
        return false;
    Moderators moderators = moderators_list(db);
    json_t *list = json_array();
    for (size_t i = 0; i < moderators.count; i++) {
        const Account *account = &moderators.items[i];
        json_array_append_new(list, json_pack("{sI ss sb}", "id", (json_int_t)account->id, "name",
                                              account->name, "admin", account->admin));
    }
    free(moderators.items);
    call->answer = json_pack("{so}", "moderators", list);
    return true;
}

bool route_list_moderators(Call *call)
{
    return call_read(call, read_moderators);
}

bool routes_find_named(Call *call, Db *db, const char *key)
{
    const char *typed = NULL;
    return json_need_text(call->body, key, &typed, &call->error) &&
           routes_find_account(call, db, typed);
}

bool routes_find_account(Call *call, Db *db, const char *typed)
{
    char *name = text_key(typed + (*typed == '@'));
    bool found = accounts_by_key(db, name, &call->account);
    free(name);
    return found || fail(&call->error, ERR_NOT_FOUND,
                         "Nobody has the account name \"%.80s\". It is shown in their inbox, "
                         "and may differ from their display name.",
                         typed);
}

static bool check_administrator(Call *call)
{
    return call->me.admin ||
           fail(&call->error, ERR_FORBIDDEN, "Only the administrator can choose moderators.");
}

static bool add_moderator(Call *call, Db *db)
{
    if (!routes_find_named(call, db, "name"))
        return false;
    if (call->account.guest)
        return fail(&call->error, ERR_INVALID, "A guest must register to be a moderator.");
    moderators_set(db, call->account.id, true);
    news_add(call, db, call->account.id, "You are now a moderator of the public box.");
    return read_moderators(call, db);
}

bool route_add_moderator(Call *call)
{
    return check_administrator(call) && news_store(call, add_moderator);
}

static bool remove_moderator(Call *call, Db *db)
{
    if (accounts_by_id(db, call->id, &call->account) && call->account.admin)
        return fail(&call->error, ERR_INVALID, "The administrator is always a moderator.");
    if (!moderators_include(db, call->id))
        return fail(&call->error, ERR_NOT_FOUND, "There is no such moderator.");
    moderators_set(db, call->id, false);
    news_add(call, db, call->id, NULL);
    return read_moderators(call, db);
}

bool route_remove_moderator(Call *call)
{
    return check_administrator(call) && news_store(call, remove_moderator);
}
