#include "store/decks.h"

static bool copy_first(Rows *rows, Buffer *out)
{
    if (!db_next(rows))
        return false;
    buffer_clear(out);
    buffer_add_slice(out, db_slice(rows, 0));
    return true;
}

bool decks_latest(Db *db, const char *code, int64_t after, Buffer *revision)
{
    return copy_first(db_query(db,
                               "SELECT revision FROM decks JOIN deck_versions USING (code, version)"
                               " WHERE code = ?1 AND version > ?2",
                               VALUES(sql_text(code), sql_int(after))),
                      revision);
}

bool decks_revision(Db *db, int64_t account, const char *code, int64_t version, Buffer *revision)
{
    return copy_first(db_query(db,
                               "SELECT revision FROM decks JOIN deck_versions v USING (code)"
                               " WHERE code = ?1 AND account = ?2 AND v.version = ?3",
                               VALUES(sql_text(code), sql_int(account), sql_int(version))),
                      revision);
}
