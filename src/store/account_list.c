#include "store/account_list.h"

AccountList account_list_read(Db *db)
{
    Rows *rows = db_query(db,
                          "SELECT a.created, a.banned, " ACCOUNT_COLUMNS " FROM accounts a"
                          " WHERE a.id > 0 AND a.password IS NOT NULL AND a.deleted = 0"
                          " ORDER BY a.id",
                          NO_VALUES);
    AccountList list = { 0 };
    while (db_next(rows)) {
        ListedAccount listed = { .created = db_int(rows, 0), .banned = db_int(rows, 1) != 0 };
        accounts_from_row(rows, 2, &listed.account);
        array_push(&list, listed);
    }
    return list;
}
