#include "store/accounts.h"

#include <stdio.h>

#include "base/text.h"

/* Less a person's id, this is their stand-in's. Logs hold it. */
enum { STAND_INS = -1000 };

/* So that most requests write nothing. */
enum { SEEN_TO_WITHIN_MS = 5 * 60 * 1000 };

#define NOTE_SEEN "UPDATE accounts SET seen = ?2 WHERE id = ?1"

void accounts_from_row(Rows *rows, int first_column, Account *account)
{
    int column = first_column;
    account->id = db_int(rows, column++);
    db_copy_text(rows, column++, account->name, sizeof account->name);
    db_copy_text(rows, column++, account->nick, sizeof account->nick);
    db_copy_text(rows, column++, account->colour, sizeof account->colour);
    db_copy_text(rows, column++, account->theme, sizeof account->theme);
    account->guest = db_int(rows, column++) && !account_is_bot(account);
    account->admin = db_int(rows, column++);
    account->introduced = db_int(rows, column++);
    account->sound = db_int(rows, column++);
    account->asks_for_pictures = db_int(rows, column++);
    account->newcomers_play = (unsigned)db_int(rows, column++);
    account->moderates = db_int(rows, column++);
    account->deleted = db_int(rows, column);
}

static bool read_one(Rows *rows, Account *account)
{
    if (!db_next(rows))
        return false;
    accounts_from_row(rows, 0, account);
    return true;
}

Account accounts_stand_in(const Account *person)
{
    Account bot = { .id = STAND_INS - person->id, .name = "a bot" };
    const char ending[] = "’s stand-in";
    char whose[NAME_SIZE - sizeof ending];
    text_copy(whose, sizeof whose, person->nick);
    snprintf(bot.nick, sizeof bot.nick, "%s%s", whose, ending);
    text_copy(bot.colour, sizeof bot.colour, person->colour);
    return bot;
}

bool accounts_by_id(Db *db, int64_t id, Account *account)
{
    const char *sql = "SELECT " ACCOUNT_COLUMNS " FROM accounts a WHERE id = ?1";
    bool stands_in = id < STAND_INS;
    if (!read_one(db_query(db, sql, VALUES(sql_int(stands_in ? STAND_INS - id : id))), account))
        return false;
    if (stands_in)
        *account = accounts_stand_in(account);
    return true;
}

bool accounts_by_key(Db *db, const char *key, Account *account)
{
    const char *sql = "SELECT " ACCOUNT_COLUMNS " FROM accounts a WHERE name_key = ?1";
    return read_one(db_query(db, sql, VALUES(sql_text(key))), account);
}

void accounts_add_guest(Db *db, Account *account, int64_t now)
{
    int64_t id = db_run(db,
                        "INSERT INTO accounts (name, nick, colour, introduced, created)"
                        " VALUES ('', ?1, ?2, ?3, ?4) RETURNING id",
                        VALUES(sql_text(account->nick), sql_text(account->colour),
                               sql_int(account->introduced), sql_int(now)));
    db_run(db, "UPDATE accounts SET name = ?2 || id, name_key = ?2 || id WHERE id = ?1",
           VALUES(sql_int(id), sql_text(GUEST_PREFIX)));
    accounts_by_id(db, id, account);
}

bool accounts_any_registered(Db *db)
{
    return db_run(db, "SELECT 1 FROM accounts WHERE admin = 1 LIMIT 1", NO_VALUES);
}

int64_t accounts_created(Db *db, int64_t id)
{
    return db_run(db, "SELECT created FROM accounts WHERE id = ?1", VALUES(sql_int(id)));
}

void accounts_note_still_here(Store *store, int64_t id, int64_t now)
{
    store_write(store, NOTE_SEEN, VALUES(sql_int(id), sql_int(now)));
}

void accounts_register(Db *db, int64_t id, const char *name, const char *key,
                       const char *password_hash)
{
    bool first = !accounts_any_registered(db);
    db_run(db,
           "UPDATE accounts SET name = ?2, name_key = ?3, password = ?4, admin = ?5 WHERE id = ?1",
           VALUES(sql_int(id), sql_text(name), sql_text(key), sql_text(password_hash),
                  sql_int(first)));
}

void accounts_save_profile(Db *db, const Account *account)
{
    db_run(db,
           "UPDATE accounts SET nick = ?2, colour = ?3, theme = ?4, introduced = ?5, sound = ?6,"
           " newcomers_play = ?7, asks_for_pictures = ?8 WHERE id = ?1",
           VALUES(sql_int(account->id), sql_text(account->nick), sql_text(account->colour),
                  sql_text(account->theme), sql_int(account->introduced), sql_int(account->sound),
                  sql_int(account->newcomers_play), sql_int(account->asks_for_pictures)));
}

void accounts_password(Db *db, int64_t id, char hash[PASSWORD_HASH_SIZE])
{
    Rows *rows = db_query(db, "SELECT password FROM accounts WHERE id = ?1", VALUES(sql_int(id)));
    hash[0] = '\0';
    if (db_next(rows))
        db_copy_text(rows, 0, hash, PASSWORD_HASH_SIZE);
}

void accounts_set_password(Db *db, int64_t id, const char *hash)
{
    db_run(db, "UPDATE accounts SET password = ?2 WHERE id = ?1",
           VALUES(sql_int(id), sql_text(hash)));
    db_run(db, "DELETE FROM password_resets WHERE account = ?1", VALUES(sql_int(id)));
}

void sessions_add(Db *db, int64_t account, const char *token_hash, int64_t now, int64_t expires)
{
    db_run(db, "DELETE FROM sessions WHERE account = ?1 AND expires <= ?2",
           VALUES(sql_int(account), sql_int(now)));
    db_run(db, "INSERT INTO sessions (token_hash, account, expires) VALUES (?1, ?2, ?3)",
           VALUES(sql_text(token_hash), sql_int(account), sql_int(expires)));
}

int64_t sessions_find(Db *db, const char *token_hash, int64_t now, Account *account)
{
    Rows *rows =
        db_query(db,
                 "SELECT s.id, a.seen, " ACCOUNT_COLUMNS " FROM sessions s"
                 " JOIN accounts a ON a.id = s.account WHERE token_hash = ?1 AND expires > ?2"
                 " AND a.banned = 0",
                 VALUES(sql_text(token_hash), sql_int(now)));
    if (!db_next(rows))
        return 0;
    int64_t session = db_int(rows, 0);
    accounts_from_row(rows, 2, account);
    if (now - db_int(rows, 1) > SEEN_TO_WITHIN_MS)
        db_run(db, NOTE_SEEN, VALUES(sql_int(account->id), sql_int(now)));
    return session;
}

int64_t sessions_owner(Db *db, const char *token_hash, int64_t now)
{
    return db_run(db, "SELECT account FROM sessions WHERE token_hash = ?1 AND expires > ?2",
                  VALUES(sql_text(token_hash), sql_int(now)));
}

bool sessions_still_admit(Db *db, int64_t session, int64_t account)
{
    return db_run(db,
                  "SELECT 1 FROM sessions s JOIN accounts a ON a.id = s.account"
                  " WHERE s.id = ?1 AND a.id = ?2 AND a.banned = 0",
                  VALUES(sql_int(session), sql_int(account)));
}

void sessions_end(Db *db, int64_t session)
{
    db_run(db, "DELETE FROM sessions WHERE id = ?1", VALUES(sql_int(session)));
}

void sessions_end_others(Db *db, int64_t account, int64_t session)
{
    db_run(db, "DELETE FROM sessions WHERE account = ?1 AND id <> ?2",
           VALUES(sql_int(account), sql_int(session)));
}
