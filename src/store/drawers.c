#include "store/drawers.h"

#include "base/writer.h"

int64_t drawers_add(Db *db, int64_t account, const char *name)
{
    return db_run(db, "INSERT INTO drawers (account, name) VALUES (?1, ?2) RETURNING id",
                  VALUES(sql_int(account), sql_text(name)));
}

int64_t drawers_count(Db *db, int64_t account)
{
    return db_run(db, "SELECT count(*) FROM drawers WHERE account = ?1", VALUES(sql_int(account)));
}

bool drawers_is_own(Db *db, int64_t account, int64_t drawer)
{
    return db_run(db, "SELECT 1 FROM drawers WHERE id = ?1 AND account = ?2",
                  VALUES(sql_int(drawer), sql_int(account)));
}

void drawers_rename(Db *db, int64_t drawer, const char *name)
{
    db_run(db, "UPDATE drawers SET name = ?2 WHERE id = ?1",
           VALUES(sql_int(drawer), sql_text(name)));
}

void drawers_remove(Db *db, int64_t drawer)
{
    db_run(db, "DELETE FROM items WHERE drawer = ?1", VALUES(sql_int(drawer)));
    db_run(db, "DELETE FROM drawers WHERE id = ?1", VALUES(sql_int(drawer)));
}

/* Bodies are copied rather than parsed, since every table's commits wait behind this. */
static void write_items(Db *db, int64_t drawer, Buffer *out)
{
    Rows *rows = db_query(db, "SELECT id, substr(body, 2) FROM items WHERE drawer = ?1 ORDER BY id",
                          VALUES(sql_int(drawer)));
    writer_list(out, "items");
    while (db_next(rows)) {
        writer_object(out, NULL);
        writer_int(out, "id", db_int(rows, 0));
        writer_raw(out, NULL, db_slice(rows, 1)); /* the other keys, and the closing brace */
    }
    writer_end_list(out);
}

void drawers_write(Db *db, int64_t account, Buffer *out)
{
    Rows *rows = db_query(db, "SELECT id, name FROM drawers WHERE account = ?1 ORDER BY id",
                          VALUES(sql_int(account)));
    writer_list(out, "drawers");
    while (db_next(rows)) {
        writer_object(out, NULL);
        writer_int(out, "id", db_int(rows, 0));
        writer_text(out, "name", db_text(rows, 1));
        write_items(db, db_int(rows, 0), out);
        writer_end(out);
    }
    writer_end_list(out);
}

bool items_read(Db *db, ItemRow *item, Slice *body)
{
    Rows *rows = db_query(db, "SELECT drawer, body FROM items WHERE id = ?1 AND account = ?2",
                          VALUES(sql_int(item->id), sql_int(item->account)));
    if (!db_next(rows))
        return false;
    item->drawer = db_int(rows, 0);
    *body = db_slice(rows, 1);
    return true;
}

bool items_remove(Db *db, int64_t account, int64_t id)
{
    return db_run(db, "DELETE FROM items WHERE id = ?1 AND account = ?2 RETURNING 1",
                  VALUES(sql_int(id), sql_int(account)));
}

void items_save(Db *db, ItemRow *item, Slice body)
{
    item->id = db_run(db,
                      "INSERT INTO items (id, account, drawer, bytes, body)"
                      " VALUES (?1, ?2, ?3, ?4, ?5)"
                      " ON CONFLICT (id) DO UPDATE SET drawer = ?3, bytes = ?4, body = ?5"
                      " RETURNING id",
                      VALUES(item->id ? sql_int(item->id) : SQL_NULL, sql_int(item->account),
                             sql_int(item->drawer), sql_int((int64_t)body.size), sql_slice(body)));
}

ItemTotals items_total_of_others(Db *db, const ItemRow *item)
{
    Rows *rows =
        db_query(db, "SELECT count(*), sum(bytes) FROM items WHERE account = ?1 AND id <> ?2",
                 VALUES(sql_int(item->account), sql_int(item->id)));
    return db_next(rows) ? (ItemTotals){ db_int(rows, 0), db_int(rows, 1) } : (ItemTotals){ 0 };
}
