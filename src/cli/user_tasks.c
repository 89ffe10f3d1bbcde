#include "cli/user_tasks.h"

#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "base/writer.h"
#include "host/people/profile.h"
#include "host/secrets.h"
#include "store/account_list.h"
#include "store/moderators.h"
#include "store/resets.h"
#include "store/standing.h"

static bool find_by_name(Db *db, const char *name, Account *account)
{
    char *key = text_key(name);
    bool found = accounts_by_key(db, key, account);
    free(key);
    return found;
}

bool user_tasks_find(UserOrder *order, Db *db, Error *err)
{
    return (find_by_name(db, order->name, &order->account) && !account_is_bot(&order->account)) ||
           fail(err, ERR_NOT_FOUND, "there is no account named %s", order->name);
}

static const char *role_of(const Account *account)
{
    if (account->admin)
        return "admin";
    return account->moderates ? "moderator" : "member";
}

static void write_json(Buffer *out, const AccountList *people)
{
    writer_begin(out);
    writer_list(out, "accounts");
    for (size_t i = 0; i < people->count; i++) {
        const ListedAccount *person = &people->items[i];
        writer_object(out, NULL);
        writer_int(out, "id", person->account.id);
        writer_text(out, "name", person->account.name);
        writer_text(out, "nick", person->account.nick);
        writer_text(out, "role", role_of(&person->account));
        writer_bool(out, "banned", person->banned);
        writer_int(out, "created", person->created);
        writer_end(out);
    }
    writer_end_list(out);
    writer_end(out);
    buffer_add_char(out, '\n');
}

static void write_lines(Buffer *out, const AccountList *people)
{
    for (size_t i = 0; i < people->count; i++) {
        const ListedAccount *person = &people->items[i];
        char day[32];
        strftime(day, sizeof day, "%Y-%m-%d", gmtime(&(time_t){ person->created / 1000 }));
        buffer_printf(out, "%s  %-9s  %s%s\n", day, role_of(&person->account), person->account.name,
                      person->banned ? "  (banned)" : "");
    }
}

static bool list(UserOrder *order, Db *db, Error *err)
{
    AccountList people = account_list_read(db);
    (order->json ? write_json : write_lines)(&order->output, &people);
    free(people.items);
    return true;
}

static bool add(UserOrder *order, Db *db, Error *err)
{
    char name[NAME_SIZE];
    Account *account = &order->account;
    if (!profile_read_name(order->name, name, err))
        return false;
    if (find_by_name(db, name, account))
        return fail(err, ERR_CONFLICT, "the name %s is taken", account->name);
    *account = profile_new();
    text_copy(account->nick, sizeof account->nick, name);
    accounts_add_guest(db, account, host_time());
    char *key = text_key(name);
    accounts_register(db, account->id, name, key, order->hash);
    free(key);
    accounts_by_id(db, account->id, account);
    buffer_printf(&order->remark, "Added %s%s.", name,
                  account->admin ? ", who is the first and so the administrator" : "");
    return true;
}

static bool check_registered(const Account *account, Error *err)
{
    return !account->guest ||
           fail(err, ERR_INVALID, "%s is a guest, and must register first", account->name);
}

static bool set_password(UserOrder *order, Db *db, Error *err)
{
    if (!check_registered(&order->account, err))
        return false;
    resets_set_password(db, order->account.id, order->hash);
    buffer_printf(&order->remark, "%s has a new password, and is signed out.", order->account.name);
    return true;
}

static bool make_reset_link(UserOrder *order, Db *db, Error *err)
{
    if (!check_registered(&order->account, err))
        return false;
    char token[TOKEN_SIZE];
    char digest[DIGEST_SIZE];
    secrets_random(token, sizeof token);
    secrets_hash_token(token, digest);
    resets_add(db, order->account.id, digest, host_time());
    int length = (int)strlen(order->url) - text_ends_with(order->url, "/");
    buffer_printf(&order->output, "%.*s" RESET_PATH "%s\n", length, order->url, token);
    buffer_printf(&order->remark, "With this link %s can choose a password, once, within %d hours.",
                  order->account.name, RESET_HOURS);
    return true;
}

static bool set_role(UserOrder *order, Db *db, Error *err)
{
    bool admin = strcmp(order->word, "admin") == 0;
    bool moderator = strcmp(order->word, "moderator") == 0;
    if (!admin && !moderator && strcmp(order->word, "member") != 0)
        return fail(err, ERR_INVALID, "a role is admin, moderator or member");
    if (!check_registered(&order->account, err) ||
        !standing_set_admin(db, order->account.id, admin, err))
        return false;
    moderators_set(db, order->account.id, moderator);
    buffer_printf(&order->remark, "%s now has the role %s.", order->account.name, order->word);
    return true;
}

static bool ban(UserOrder *order, Db *db, Error *err)
{
    char reason[BAN_REASON_SIZE] = "";
    if ((order->word[0] &&
         !profile_read_line(order->word, "A reason", BAN_REASON_CHARS_MAX, reason, err)) ||
        !standing_ban(db, order->account.id, reason, host_time(), err))
        return false;
    buffer_printf(&order->remark, "%s is banned.", order->account.name);
    return true;
}

static bool unban(UserOrder *order, Db *db, Error *err)
{
    standing_lift_ban(db, order->account.id);
    buffer_printf(&order->remark, "%s is not banned.", order->account.name);
    return true;
}

const UserTask user_tasks[] = {
    { "list", "", "Lists the accounts, without guests", 0, 0, .run = list },
    { "add", "NAME", "Adds an account, even while registration is closed", 1, 1,
      .may_make_site = true, .reads_password = true, .run = add },
    { "password", "NAME", "Sets a password, and signs the account out", 1, 1, .finds = true,
      .reads_password = true, .run = set_password },
    { "reset", "NAME", "Prints a link with which to choose a password", 1, 1, .finds = true,
      .run = make_reset_link },
    { "role", "NAME ROLE", "Makes somebody an admin, a moderator or a member", 2, 2, .finds = true,
      .run = set_role },
    { "ban", "NAME [REASON]", "Keeps an account or a guest out", 1, 2, .finds = true, .run = ban },
    { "unban", "NAME", "Lets them back in", 1, 1, .finds = true, .run = unban },
    { 0 },
};
