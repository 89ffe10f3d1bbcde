#include "store/decks.h"

#include "base/writer.h"
#include "store/unused_pictures.h"

#define LIVING_ITEM "(SELECT id FROM items WHERE id = decks.item AND owner = decks.account)"

static bool copy_first(Rows *rows, Buffer *out)
{
    if (!db_next(rows))
        return false;
    buffer_clear(out);
    buffer_add_slice(out, db_slice(rows, 0));
    return true;
}

bool decks_latest(Db *db, int64_t table, const char *code, int64_t after, Buffer *revision)
{
    return copy_first(
        db_query(db,
                 "SELECT revision FROM decks JOIN deck_versions USING (code, version)"
                 " WHERE code = ?1 AND version > ?2 AND account IN"
                 " (SELECT account FROM members WHERE table_id = ?3 AND role = 'player'"
                 " UNION SELECT host FROM tables WHERE id = ?3)",
                 VALUES(sql_text(code), sql_int(after), sql_int(table))),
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

bool decks_find(Db *db, DeckRow *deck)
{
    Rows *rows =
        db_query(db, "SELECT version, " LIVING_ITEM " FROM decks WHERE code = ?1 AND account = ?2",
                 VALUES(sql_text(deck->code), sql_int(deck->account)));
    if (!db_next(rows))
        return false;
    deck->version = db_int(rows, 0);
    deck->item = db_int(rows, 1);
    return true;
}

bool decks_read_body(Db *db, const char *code, int64_t version, Buffer *out)
{
    return copy_first(db_query(db,
                               "SELECT body FROM deck_versions WHERE code = ?1 AND version = ?2",
                               VALUES(sql_text(code), sql_int(version))),
                      out);
}

bool decks_read_notes(Db *db, const char *code, Buffer *out)
{
    return copy_first(
        db_query(db, "SELECT notes FROM decks WHERE code = ?1", VALUES(sql_text(code))), out);
}

void decks_add_version(Db *db, const DeckRow *deck, const DeckVersion *version)
{
    const Slice texts[] = { version->summary, version->revision, version->body, version->notes };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        unused_pictures_spare(db, texts[i]);
    db_run(db,
           "INSERT INTO decks VALUES (?1, ?2, ?3, ?4, ?5)"
           " ON CONFLICT (code) DO UPDATE SET version = ?3, item = ?4, notes = ?5",
           VALUES(sql_text(deck->code), sql_int(deck->account), sql_int(deck->version),
                  sql_int(deck->item), sql_slice(version->notes)));
    db_run(db, "INSERT INTO deck_versions VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
           VALUES(sql_text(deck->code), sql_int(deck->version), sql_int(version->time),
                  sql_int(version->bytes), sql_slice(version->summary),
                  sql_slice(version->revision), sql_slice(version->body)));
}

void decks_remove(Db *db, const char *code)
{
    db_run(db, "DELETE FROM deck_versions WHERE code = ?1", VALUES(sql_text(code)));
    db_run(db, "DELETE FROM decks WHERE code = ?1", VALUES(sql_text(code)));
}

int64_t decks_total_bytes(Db *db, int64_t account)
{
    return db_run(db,
                  "SELECT sum(bytes) FROM decks JOIN deck_versions USING (code) WHERE account = ?1",
                  VALUES(sql_int(account)));
}

void decks_write_with_item(const char *key, Slice object, int64_t item, Buffer *out)
{
    writer_object(out, key);
    if (item)
        writer_int(out, "item", item);
    else
        writer_raw(out, "item", slice_of("null"));
    if (object.size > 0) /* the other keys, and the closing brace */
        writer_raw(out, NULL, (Slice){ object.data + 1, object.size - 1 });
}

void decks_write_list(Db *db, int64_t account, Buffer *out)
{
    Rows *rows = db_query(db,
                          "SELECT summary, " LIVING_ITEM
                          " FROM decks JOIN deck_versions USING (code, version)"
                          " WHERE account = ?1 ORDER BY time DESC",
                          VALUES(sql_int(account)));
    writer_list(out, "decks");
    while (db_next(rows))
        decks_write_with_item(NULL, db_slice(rows, 0), db_int(rows, 1), out);
    writer_end_list(out);
}

void decks_write_versions(Db *db, const char *code, Buffer *out)
{
    Rows *rows =
        db_query(db, "SELECT summary FROM deck_versions WHERE code = ?1 ORDER BY version DESC",
                 VALUES(sql_text(code)));
    writer_list(out, "versions");
    while (db_next(rows))
        writer_raw(out, NULL, db_slice(rows, 0));
    writer_end_list(out);
}
