/* Accounts, guests among them, and their sessions. */
#pragma once

#include "store/store.h"

enum {
    NAME_CHARS_MAX = 32,
    NAME_SIZE = NAME_CHARS_MAX * 4 + 1,
    COLOUR_SIZE = sizeof "#rrggbb",
    PASSWORD_HASH_SIZE = 128,
    BOT_ACCOUNTS = 32, /* with ids from -1 down */
};

#define GUEST_PREFIX "guest-"

typedef struct {
    int64_t id;
    char name[NAME_SIZE];
    char nick[NAME_SIZE];
    char colour[COLOUR_SIZE];
    char theme[sizeof "system"];
    bool guest;
    bool admin;
    bool moderates; /* the administrator does too */
    bool deleted;
    bool introduced;
    bool sound;
    bool asks_for_pictures;
    unsigned newcomers_play; /* a bit for each Access */
} Account;

static inline bool account_is_bot(const Account *account)
{
    return account->id < 0;
}

/* The bot that minds this person's seat. It is not stored, but accounts_by_id finds it. */
Account accounts_stand_in(const Account *person);

/* Each is false when there is no such account. `key` is the text_key of a name. */
bool accounts_by_id(Db *db, int64_t id, Account *account);
bool accounts_by_key(Db *db, const char *key, Account *account);

/* Adds a guest with the profile in `account`, and reads the rest back into it. */
void accounts_add_guest(Db *db, Account *account, int64_t now);

/* Gives a guest a name, whose key must be free, and a password. The first is the administrator. */
void accounts_register(Db *db, int64_t id, const char *name, const char *key,
                       const char *password_hash);

bool accounts_any_registered(Db *db);
int64_t accounts_created(Db *db, int64_t id);
void accounts_note_still_here(Store *store, int64_t id, int64_t now);

/* Stores the nick, colour and preferences. */
void accounts_save_profile(Db *db, const Account *account);

/* A guest's is "". Setting one voids any link for resetting it. */
void accounts_password(Db *db, int64_t id, char hash[PASSWORD_HASH_SIZE]);
void accounts_set_password(Db *db, int64_t id, const char *hash);

void sessions_add(Db *db, int64_t account, const char *token_hash, int64_t now, int64_t expires);

/* Returns the session's id and fills `account`, or returns 0. Notes that they were seen. */
int64_t sessions_find(Db *db, const char *token_hash, int64_t now, Account *account);

/* The account of a session that has not expired, even if it is banned; or 0. */
int64_t sessions_owner(Db *db, const char *token_hash, int64_t now);

/* False once the session has been ended, or its account banned. */
bool sessions_still_admit(Db *db, int64_t session, int64_t account);

void sessions_end(Db *db, int64_t session);
void sessions_end_others(Db *db, int64_t account, int64_t session);

/* For the queries in this folder that join with `accounts AS a`. */
#define ACCOUNT_COLUMNS                                                                            \
    "a.id, a.name, a.nick, a.colour, a.theme, a.password IS NULL, a.admin, a.introduced, a.sound," \
    " a.asks_for_pictures, a.newcomers_play, a.admin = 1 OR a.moderator = 1, a.deleted"
void accounts_from_row(Rows *rows, int first_column, Account *account);
