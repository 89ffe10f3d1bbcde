#include "store/cursor.h"

Rows *cursor_query(Db *db, const char *sql, KeyKind key, const Cursor *cursor, int64_t account)
{
    Value values[3];
    size_t count = 0;
    if (key != KEY_TEXT)
        values[count++] = sql_int(cursor->number);
    if (key != KEY_NUMBER)
        values[count++] = sql_text(cursor->text);
    if (account)
        values[count++] = sql_int(account);
    return db_stream(db, sql, (Values){ values, count });
}

bool cursor_is_at(const Cursor *cursor, Rows *row)
{
    return cursor->number == db_int(row, 0) && strcmp(cursor->text, db_text(row, 1)) == 0;
}

void cursor_move_to(Cursor *cursor, Rows *row)
{
    cursor->number = db_int(row, 0);
    db_copy_text(row, 1, cursor->text, sizeof cursor->text);
}
