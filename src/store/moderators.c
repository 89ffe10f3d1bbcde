#include "store/moderators.h"

#define MODERATES "(admin = 1 OR moderator = 1)"

bool moderators_include(Db *db, int64_t account)
{
    return db_run(db, "SELECT " MODERATES " FROM accounts WHERE id = ?1", VALUES(sql_int(account)));
}

void moderators_set(Db *db, int64_t account, bool moderates)
{
    db_run(db, "UPDATE accounts SET moderator = ?2 WHERE id = ?1",
           VALUES(sql_int(account), sql_int(moderates)));
}

Moderators moderators_list(Db *db)
{
    const char *sql = "SELECT " ACCOUNT_COLUMNS " FROM accounts a WHERE " MODERATES " ORDER BY id";
    Rows *rows = db_query(db, sql, NO_VALUES);
    Moderators moderators = { 0 };
    while (db_next(rows)) {
        Account account;
        accounts_from_row(rows, 0, &account);
        array_push(&moderators, account);
    }
    return moderators;
}
