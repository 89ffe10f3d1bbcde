#include "store/standing.h"

#define ACTIVE_ADMINS "FROM accounts WHERE admin = 1 AND banned = 0"

bool standing_can_spare(Db *db, int64_t account, const char *fate, Error *err)
{
    bool last = db_run(db, "SELECT 1 " ACTIVE_ADMINS " AND id = ?1", VALUES(sql_int(account))) &&
                !db_run(db, "SELECT 1 " ACTIVE_ADMINS " AND id <> ?1", VALUES(sql_int(account)));
    return !last || fail(err, ERR_CONFLICT,
                         "The last administrator cannot be %s. Appoint another first.", fate);
}

bool standing_ban(Db *db, int64_t account, const char *reason, int64_t now, Error *err)
{
    if (!standing_can_spare(db, account, "banned", err))
        return false;
    db_run(db, "UPDATE accounts SET banned = ?2, ban_reason = ?3 WHERE id = ?1",
           VALUES(sql_int(account), sql_int(now), sql_text(reason)));
    db_run(db, "DELETE FROM password_resets WHERE account = ?1", VALUES(sql_int(account)));
    return true;
}

void standing_lift_ban(Db *db, int64_t account)
{
    db_run(db, "UPDATE accounts SET banned = 0, ban_reason = '' WHERE id = ?1",
           VALUES(sql_int(account)));
}

bool standing_is_banned(Db *db, int64_t account, char reason[BAN_REASON_SIZE])
{
    Rows *rows = db_query(db, "SELECT ban_reason FROM accounts WHERE id = ?1 AND banned <> 0",
                          VALUES(sql_int(account)));
    if (!db_next(rows))
        return false;
    db_copy_text(rows, 0, reason, BAN_REASON_SIZE);
    return true;
}

bool standing_set_admin(Db *db, int64_t account, bool admin, Error *err)
{
    if (!admin && !standing_can_spare(db, account, "demoted", err))
        return false;
    db_run(db, "UPDATE accounts SET admin = ?2 WHERE id = ?1",
           VALUES(sql_int(account), sql_int(admin)));
    return true;
}
