#include "store/resets.h"

int64_t resets_add(Db *db, int64_t account, const char *token_hash, int64_t now)
{
    int64_t expires = now + (int64_t)RESET_HOURS * 60 * 60 * 1000;
    db_run(db,
           "INSERT INTO password_resets (account, token_hash, expires) VALUES (?1, ?2, ?3)"
           " ON CONFLICT (account) DO UPDATE SET token_hash = ?2, expires = ?3",
           VALUES(sql_int(account), sql_text(token_hash), sql_int(expires)));
    return expires;
}

bool resets_find(Db *db, const char *token_hash, int64_t now, Account *account)
{
    int64_t id =
        db_run(db, "SELECT account FROM password_resets WHERE token_hash = ?1 AND expires > ?2",
               VALUES(sql_text(token_hash), sql_int(now)));
    return id && accounts_by_id(db, id, account);
}

void resets_set_password(Db *db, int64_t account, const char *password_hash)
{
    accounts_set_password(db, account, password_hash);
    sessions_end_others(db, account, 0);
}
