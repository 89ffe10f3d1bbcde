#include <inttypes.h>
#include <stdlib.h>

#include "base/logbook.h"
#include "base/text.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/routes.h"
#include "store/standing.h"

enum {
    SESSION_SECONDS = 365 * 24 * 60 * 60,
};

const char *const guests_names[] = { "on", "invited", "off", NULL };

static void set_cookie(Call *call, const char *token, int seconds)
{
    const char *origin = http_header(call->request, "Origin");
    bool secure = http_is_secure(call->request) || (origin && text_starts_with(origin, "https://"));
    Buffer cookie = { 0 };
    buffer_printf(&cookie, SESSION_COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s",
                  token, seconds, secure ? "; Secure" : "");
    http_add_header(call->request, "Set-Cookie", buffer_text(&cookie));
    buffer_free(&cookie);
}

void routes_clear_cookie(Call *call)
{
    set_cookie(call, "", 0);
}

bool routes_start_session(Call *call, Db *db)
{
    char digest[DIGEST_SIZE];
    secrets_random(call->token, sizeof call->token);
    secrets_hash_token(call->token, digest);
    sessions_add(db, call->account.id, digest, call->now,
                 call->now + (int64_t)SESSION_SECONDS * 1000);
    return true;
}

static bool answer_with_account(Call *call)
{
    users_update(call->host, &call->account);
    call->answer = json_pack("{so}", "me", profile_me(&call->account));
    return true;
}

static bool answer_with_session(Call *call)
{
    set_cookie(call, call->token, SESSION_SECONDS);
    return answer_with_account(call);
}

bool routes_welcome(Call *call, const char *event)
{
    logbook_note(LEVEL_INFO, event, NOTE_TEXT("account", call->account.name),
                 NOTE_TEXT("address", http_peer_text(call->request)));
    return answer_with_session(call);
}

static bool welcome_newcomer(Call *call)
{
    return routes_welcome(call, "signed_up");
}

static bool welcome_back(Call *call)
{
    return routes_welcome(call, "signed_in");
}

static json_t *describe_ban(const char *reason)
{
    return json_sprintf(*reason ? "This account is banned: %s" : "This account is banned.%s",
                        reason);
}

bool routes_check_not_banned(Call *call, Db *db)
{
    char reason[BAN_REASON_SIZE];
    if (!standing_is_banned(db, call->account.id, reason))
        return true;
    json_t *notice = describe_ban(reason);
    error_set(&call->error, ERR_FORBIDDEN, "%s", json_string_value(notice));
    json_decref(notice);
    return false;
}

/* A guest cannot try to sign in, and so would never be told why they are out. */
static void mention_ban(Call *call, Db *db)
{
    char digest[DIGEST_SIZE];
    char reason[BAN_REASON_SIZE];
    secrets_hash_token(call->token, digest);
    if (standing_is_banned(db, sessions_owner(db, digest, call->now), reason))
        json_object_set_new(call->answer, "banned", describe_ban(reason));
}

static bool describe_site(Call *call, Db *db)
{
    const Settings *settings = call->host->settings;
    bool fresh = !accounts_any_registered(db);
    call->answer =
        json_pack("{si ss ss ss sb sI so}", "protocol", PROTOCOL_VERSION, "version", TOYBOX_VERSION,
                  "registration", settings->registration_open || fresh ? "open" : "closed",
                  "guests", guests_names[settings->guests], "fresh", fresh, "chatChars",
                  (json_int_t)settings->limits.chat_chars, "me",
                  call->session ? profile_me(&call->me) : json_null());
    if (!call->session && call->token[0])
        mention_ban(call, db);
    return true;
}

bool route_site(Call *call)
{
    return call_store(call, describe_site, NULL);
}

static bool count_sign_up(Call *call)
{
    Host *host = call->host;
    return host_take(host, THROTTLE_SIGN_UPS, http_peer(call->request)) ||
           fail(&call->error, ERR_TOO_FAST,
                "Too many new people from here: the limit is %" PRId64 " a minute.",
                host->limits->sign_ups_per_minute);
}

bool routes_check_new_password(Call *call, const char *key)
{
    const char *password = NULL;
    return json_need_text(call->body, key, &password, &call->error) &&
           secrets_check_new_password(password, &call->error);
}

static bool may_register(Call *call, Db *db)
{
    Account holder;
    if (!call->host->settings->registration_open && accounts_any_registered(db))
        return fail(&call->error, ERR_FORBIDDEN, "This server is not taking new accounts.");
    return !accounts_by_key(db, call->name_key, &holder) ||
           fail(&call->error, ERR_CONFLICT, "That name is taken.");
}

static bool add_account(Call *call, Db *db)
{
    char name[NAME_SIZE];
    if (!may_register(call, db) ||
        !profile_read_name(json_text_at(call->body, "name"), name, &call->error))
        return false;
    Account *account = &call->account;
    /* A guest keeps their id, and with it their seats, and their session with its sockets. */
    if (!call->session || !accounts_by_id(db, call->me.id, account) || !account->guest ||
        account->deleted) {
        *account = profile_new();
        text_copy(account->nick, sizeof account->nick, name);
        accounts_add_guest(db, account, call->now);
        routes_start_session(call, db);
    }
    accounts_register(db, account->id, name, call->name_key, call->hashing.hash);
    accounts_by_id(db, account->id, account);
    return true;
}

static bool store_new_account(Call *call)
{
    return call_store(call, add_account, welcome_newcomer);
}

static bool hash_first_password(Call *call)
{
    return call_hash(call, HASH_PASSWORD, json_text_at(call->body, "password"), store_new_account);
}

bool route_register(Call *call)
{
    const char *typed = NULL;
    char name[NAME_SIZE];
    if (!json_need_text(call->body, "name", &typed, &call->error) ||
        !profile_read_name(typed, name, &call->error) ||
        !routes_check_new_password(call, "password") || !count_sign_up(call))
        return false;
    call->name_key = text_key(name);
    return call_store(call, may_register, hash_first_password);
}

static bool wrong_password(Call *call)
{
    return fail(&call->error, ERR_SIGNED_OUT, "That name and password do not match.");
}

static bool find_password(Call *call, Db *db)
{
    if (!accounts_by_key(db, call->name_key, &call->account) || call->account.guest)
        return wrong_password(call);
    accounts_password(db, call->account.id, call->hashing.hash);
    return true;
}

/* The password may have been changed, to shut somebody out, while the old one was being checked. */
static bool start_session_if_unchanged(Call *call, Db *db)
{
    char hash[PASSWORD_HASH_SIZE];
    accounts_password(db, call->account.id, hash);
    if (strcmp(hash, call->hashing.hash) != 0 ||
        !accounts_by_id(db, call->account.id, &call->account))
        return wrong_password(call);
    return routes_check_not_banned(call, db) && routes_start_session(call, db);
}

static bool finish_signing_in(Call *call)
{
    if (!call->hashing.matched)
        return wrong_password(call);
    call_refund_attempt(call);
    return call_store(call, start_session_if_unchanged, welcome_back);
}

static bool check_password(Call *call)
{
    return call_hash(call, CHECK_PASSWORD, json_text_at(call->body, "password"), finish_signing_in);
}

/* A name that is nobody's is left out, since it is often a password in the wrong box. */
static void note_if_failed(Call *call)
{
    const char *address = call->state;
    if (call->error.code == ERR_SIGNED_OUT)
        logbook_note(LEVEL_WARNING, "sign_in_failed", NOTE_TEXT("address", address),
                     NOTE_TEXT("account", call->account.name));
    free(call->state);
}

bool route_sign_in(Call *call)
{
    const char *name = NULL;
    const char *password = NULL;
    if (!json_need_text(call->body, "name", &name, &call->error) ||
        !json_need_text(call->body, "password", &password, &call->error))
        return false;
    call->name_key = text_key(name);
    call->state = memory_copy_text(http_peer_text(call->request)); /* which it outlasts */
    call->release = note_if_failed;
    return call_count_attempt(call) && call_store(call, find_password, check_password);
}

static bool is_invited(Call *call, Db *db)
{
    return tables_by_code(db, json_text_at(call->body, "table"), &call->table) &&
           secrets_check_invitation(&call->table, json_text_at(call->body, "invitation")) !=
               INVITATION_NONE;
}

static bool add_guest(Call *call, Db *db)
{
    if (call->host->settings->guests == GUESTS_INVITED && !is_invited(call, db))
        return fail(&call->error, ERR_FORBIDDEN, "Guests need an invitation link on this server.");
    accounts_add_guest(db, &call->account, call->now);
    return routes_start_session(call, db);
}

bool route_guest(Call *call)
{
    if (call->host->settings->guests == GUESTS_OFF)
        return fail(&call->error, ERR_FORBIDDEN, "This server does not take guests.");
    const char *nick = NULL;
    call->account = profile_new();
    return json_need_text(call->body, "nick", &nick, &call->error) &&
           profile_apply(&call->account, call->body, &call->error) && count_sign_up(call) &&
           call_store(call, add_guest, welcome_newcomer);
}

static bool end_session(Call *call, Db *db)
{
    sessions_end(db, call->session);
    return true;
}

static bool close_own_sockets(Call *call)
{
    users_close_sockets(call->host, call->me.id, call->session, true);
    return true;
}

bool route_sign_out(Call *call)
{
    routes_clear_cookie(call);
    return !call->session || call_store(call, end_session, close_own_sockets);
}

static bool close_other_sockets(Call *call)
{
    users_close_sockets(call->host, call->me.id, call->session, false);
    return true;
}

static bool replace_password(Call *call, Db *db)
{
    accounts_set_password(db, call->me.id, call->hashing.hash);
    sessions_end_others(db, call->me.id, call->session);
    return true;
}

static bool store_new_password(Call *call)
{
    return call_store(call, replace_password, close_other_sockets);
}

static bool hash_new_password(Call *call)
{
    if (!call->hashing.matched)
        return fail(&call->error, ERR_FORBIDDEN, "That is not your current password.");
    call_refund_attempt(call);
    return call_hash(call, HASH_PASSWORD, json_text_at(call->body, "new"), store_new_password);
}

static bool check_old_password(Call *call)
{
    return call_hash(call, CHECK_PASSWORD, json_text_at(call->body, "old"), hash_new_password);
}

bool route_password(Call *call)
{
    if (call->me.guest)
        return fail(&call->error, ERR_FORBIDDEN,
                    "A guest has no password. Register to choose one.");
    const char *old = NULL;
    call->name_key = text_key(call->me.name);
    return json_need_text(call->body, "old", &old, &call->error) &&
           routes_check_new_password(call, "new") && call_count_attempt(call) &&
           call_store(call, find_password, check_old_password);
}

static bool change_profile(Call *call, Db *db)
{
    return users_change_profile(db, call->me.id, call->body, &call->account, &call->error);
}

bool route_change_me(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, change_profile, answer_with_account);
}
