#include "store/items.h"

#include "base/writer.h"
#include "store/unused_pictures.h"

enum { LISTED_BYTES_MAX = 8192 };

bool items_read(Db *db, ItemRow *item)
{
    Rows *rows = db_query(db, "SELECT owner, drawer, body, placement FROM items WHERE id = ?1",
                          VALUES(sql_int(item->id)));
    if (!db_next(rows))
        return false;
    item->owner = db_int(rows, 0);
    item->drawer = db_int(rows, 1);
    item->body = db_slice(rows, 2);
    item->placement = db_slice(rows, 3);
    return true;
}

bool items_read_usable(Db *db, int64_t account, ItemRow *item)
{
    return items_read(db, item) && (item->owner == account || item->owner == OWNER_PUBLIC);
}

void items_save(Db *db, ItemRow *item)
{
    unused_pictures_spare(db, item->body);
    unused_pictures_spare(db, item->placement);
    int64_t bytes = (int64_t)(item->body.size + item->placement.size);
    Values values = VALUES(sql_int(item->id), sql_int(item->owner), sql_int(item->drawer),
                           sql_int(bytes), sql_slice(item->body), sql_slice(item->placement));
    const char *sql = item->id
                          ? "INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)"
                            " DO UPDATE SET drawer = ?3, bytes = ?4, body = ?5, placement = ?6"
                            " RETURNING id"
                          : "INSERT INTO items (owner, drawer, bytes, body, placement)"
                            " VALUES (?2, ?3, ?4, ?5, ?6) RETURNING id";
    item->id = db_run(db, sql, values);
    db_run(db, "DELETE FROM item_pictures WHERE item = ?1", VALUES(sql_int(item->id)));
    db_run(db,
           "INSERT INTO item_pictures SELECT * FROM pictures_in_items WHERE item = ?1"
           " ON CONFLICT DO NOTHING",
           VALUES(sql_int(item->id)));
}

bool items_remove(Db *db, int64_t owner, int64_t id)
{
    return db_run(db, "DELETE FROM items WHERE id = ?1 AND owner = ?2 RETURNING 1",
                  VALUES(sql_int(id), sql_int(owner)));
}

bool items_are_own(Db *db, int64_t owner, Slice ids)
{
    return !db_run(db,
                   "SELECT 1 FROM json_each(?2) LEFT JOIN items ON"
                   " items.id = CAST(value AS BIGINT)"
                   " WHERE owner IS NULL OR owner <> ?1",
                   VALUES(sql_int(owner), sql_slice(ids)));
}

void items_move_all(Db *db, int64_t owner, Slice ids, int64_t drawer)
{
    db_run(db, "UPDATE items SET drawer = ?3 WHERE owner = ?1 AND id IN " SELECTED_IDS,
           VALUES(sql_int(owner), sql_slice(ids), sql_int(drawer)));
}

void items_remove_all(Db *db, int64_t owner, Slice ids)
{
    db_run(db, "DELETE FROM items WHERE owner = ?1 AND id IN " SELECTED_IDS,
           VALUES(sql_int(owner), sql_slice(ids)));
}

ItemTotals items_total(Db *db, int64_t owner, int64_t except)
{
    Rows *rows =
        db_query(db, "SELECT count(*), sum(bytes) FROM items WHERE owner = ?1 AND id <> ?2",
                 VALUES(sql_int(owner), sql_int(except)));
    return db_next(rows) ? (ItemTotals){ db_int(rows, 0), db_int(rows, 1) } : (ItemTotals){ 0 };
}

/* Texts are copied rather than parsed, since every table's commits wait behind this. */
void items_write(const ItemRow *item, const char *key, Buffer *out)
{
    writer_object(out, key);
    writer_int(out, "id", item->id);
    if (item->placement.size > 0)
        writer_raw(out, "placement", item->placement);
    /* The other keys, and the closing brace. */
    writer_raw(out, NULL, (Slice){ item->body.data + 1, item->body.size - 1 });
}

void items_write_list(Db *db, int64_t owner, int64_t drawer, bool whole, Buffer *out)
{
    int64_t most = whole ? INT64_MAX : LISTED_BYTES_MAX;
    Rows *rows = db_query(db,
                          "SELECT id, body, CASE WHEN bytes <= ?3 THEN placement END FROM items"
                          " WHERE owner = ?1 AND drawer = ?2 ORDER BY id",
                          VALUES(sql_int(owner), sql_int(drawer), sql_int(most)));
    writer_list(out, "items");
    while (db_next(rows)) {
        ItemRow item = { .id = db_int(rows, 0) };
        item.body = db_slice(rows, 1);
        item.placement = db_slice(rows, 2);
        items_write(&item, NULL, out);
    }
    writer_end_list(out);
}
