#include "store/shelves.h"

void shelves_read(Db *db, const char *scope, int64_t account, Buffer *body)
{
    buffer_clear(body);
    Rows *rows = db_query(db, "SELECT body FROM shelves WHERE scope = ?1 AND account = ?2",
                          VALUES(sql_text(scope), sql_int(account)));
    if (db_next(rows))
        buffer_add_slice(body, db_slice(rows, 0));
}

Ticket shelves_save(Store *store, const char *scope, int64_t account, Slice body)
{
    return store_write(store,
                       "INSERT INTO shelves (scope, account, body) VALUES (?1, ?2, ?3)"
                       " ON CONFLICT (scope, account) DO UPDATE SET body = ?3",
                       VALUES(sql_text(scope), sql_int(account), sql_slice(body)));
}
