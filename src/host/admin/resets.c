/* Links with which people choose a password, so that an administrator never knows one. */
#include "store/resets.h"
#include "base/text.h"
#include "host/admin/admin.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/routes.h"
#include "store/standing.h"

/* In place of a hash. No password matches it. */
#define NO_PASSWORD_YET "!"

static bool answer_with_link(Call *call, Db *db)
{
    char token[TOKEN_SIZE];
    char digest[DIGEST_SIZE];
    secrets_random(token, sizeof token);
    secrets_hash_token(token, digest);
    json_int_t expires = resets_add(db, call->account.id, digest, call->now);
    call->answer = json_pack("{so ss+ sI}", "account", profile_person(&call->account), "link",
                             RESET_PATH, token, "expires", expires);
    return true;
}

static bool add_account(Call *call, Db *db)
{
    Account *account = &call->account;
    char name[NAME_SIZE];
    if (accounts_by_key(db, call->name_key, account))
        return fail(&call->error, ERR_CONFLICT, "That name is taken.");
    if (!profile_read_name(json_text_at(call->body, "name"), name, &call->error))
        return false;
    *account = profile_new();
    text_copy(account->nick, sizeof account->nick, name);
    accounts_add_guest(db, account, call->now);
    accounts_register(db, account->id, name, call->name_key, NO_PASSWORD_YET);
    accounts_by_id(db, account->id, account);
    return answer_with_link(call, db);
}

static bool note_new_account(Call *call)
{
    admin_note(call, "add_account", NOTE_TEXT("account", call->account.name));
    return true;
}

bool route_admin_new_account(Call *call)
{
    const char *typed = NULL;
    char name[NAME_SIZE];
    if (!admin_check(call) || !json_need_text(call->body, "name", &typed, &call->error) ||
        !profile_read_name(typed, name, &call->error))
        return false;
    call->name_key = text_key(name);
    return call_store(call, add_account, note_new_account);
}

static bool add_link(Call *call, Db *db)
{
    char reason[BAN_REASON_SIZE];
    if (!admin_find_account(call, db))
        return false;
    if (call->account.guest)
        return fail(&call->error, ERR_INVALID, "A guest has no password.");
    if (standing_is_banned(db, call->id, reason))
        return fail(&call->error, ERR_CONFLICT, "Lift the ban on this account first.");
    return answer_with_link(call, db);
}

static bool note_link(Call *call)
{
    admin_note(call, "make_reset_link", NOTE_TEXT("account", call->account.name));
    return true;
}

bool route_admin_reset(Call *call)
{
    return admin_check(call) && call_store(call, add_link, note_link);
}

static bool find_link(Call *call, Db *db)
{
    char digest[DIGEST_SIZE];
    secrets_hash_token(json_text_at(call->body, "token"), digest);
    if (!resets_find(db, digest, call->now, &call->account))
        return fail(&call->error, ERR_NOT_FOUND,
                    "This link has expired or has been used. Ask an administrator for another.");
    return routes_check_not_banned(call, db);
}

static bool begin_with_token(Call *call, CallStep *then)
{
    const char *token = NULL;
    return json_need_text(call->body, "token", &token, &call->error) && call_count_attempt(call) &&
           call_store(call, find_link, then);
}

static bool answer_with_name(Call *call)
{
    call_refund_attempt(call);
    call->answer = json_pack("{ss}", "name", call->account.name);
    return true;
}

bool route_check_reset(Call *call)
{
    return begin_with_token(call, answer_with_name);
}

/* The link is looked for again, since it may have been used while the password was being hashed. */
static bool use_link(Call *call, Db *db)
{
    if (!find_link(call, db))
        return false;
    resets_set_password(db, call->account.id, call->hashing.hash);
    return routes_start_session(call, db);
}

static bool sign_in_afresh(Call *call)
{
    call_refund_attempt(call);
    users_close_sockets(call->host, call->account.id, 0, false);
    return routes_welcome(call, "password_reset");
}

static bool store_password(Call *call)
{
    return call_store(call, use_link, sign_in_afresh);
}

static bool hash_password(Call *call)
{
    return call_hash(call, HASH_PASSWORD, json_text_at(call->body, "password"), store_password);
}

bool route_reset(Call *call)
{
    return routes_check_new_password(call, "password") && begin_with_token(call, hash_password);
}
