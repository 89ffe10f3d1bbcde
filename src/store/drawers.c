#include "store/drawers.h"

#include "base/writer.h"
#include "store/items.h"

int64_t drawers_add(Db *db, int64_t owner, int64_t parent, const char *name)
{
    return db_run(db, "INSERT INTO drawers (owner, parent, name) VALUES (?1, ?2, ?3) RETURNING id",
                  VALUES(sql_int(owner), sql_int(parent), sql_text(name)));
}

int64_t drawers_count(Db *db, int64_t owner)
{
    return db_run(db, "SELECT count(*) FROM drawers WHERE owner = ?1", VALUES(sql_int(owner)));
}

bool drawers_is_own(Db *db, int64_t owner, int64_t drawer)
{
    return db_run(db, "SELECT 1 FROM drawers WHERE id = ?1 AND owner = ?2",
                  VALUES(sql_int(drawer), sql_int(owner)));
}

bool drawers_is_within(Db *db, int64_t drawer, int64_t outer)
{
    return db_run(db,
                  "WITH RECURSIVE path (id) AS"
                  " (SELECT ?1 UNION SELECT parent FROM path JOIN drawers USING (id))"
                  " SELECT 1 FROM path WHERE id = ?2",
                  VALUES(sql_int(drawer), sql_int(outer)));
}

void drawers_rename(Db *db, int64_t drawer, const char *name)
{
    db_run(db, "UPDATE drawers SET name = ?2 WHERE id = ?1",
           VALUES(sql_int(drawer), sql_text(name)));
}

void drawers_move(Db *db, int64_t drawer, int64_t parent)
{
    db_run(db, "UPDATE drawers SET parent = ?2 WHERE id = ?1",
           VALUES(sql_int(drawer), sql_int(parent)));
}

/* `tree` is the drawer ?2 of the owner ?1 and all inside it. */
#define WITH_DRAWER_TREE                                                                           \
    "WITH RECURSIVE tree (id) AS (SELECT ?2 UNION"                                                 \
    " SELECT d.id FROM tree JOIN drawers AS d ON d.owner = ?1 AND d.parent = tree.id) "

void drawers_remove(Db *db, int64_t owner, int64_t drawer)
{
    Values root = VALUES(sql_int(owner), sql_int(drawer));
    db_run(db,
           WITH_DRAWER_TREE
           "DELETE FROM items WHERE owner = ?1 AND drawer IN (SELECT id FROM tree)",
           root);
    db_run(db,
           WITH_DRAWER_TREE "DELETE FROM drawers WHERE owner = ?1 AND id IN (SELECT id FROM tree)",
           root);
}

void drawers_write(Db *db, int64_t owner, bool whole, Buffer *out)
{
    Rows *rows = db_query(db, "SELECT id, name, parent FROM drawers WHERE owner = ?1 ORDER BY id",
                          VALUES(sql_int(owner)));
    writer_list(out, "drawers");
    while (db_next(rows)) {
        writer_object(out, NULL);
        writer_int(out, "id", db_int(rows, 0));
        writer_text(out, "name", db_text(rows, 1));
        if (db_int(rows, 2) != DRAWER_TOP)
            writer_int(out, "parent", db_int(rows, 2));
        items_write_list(db, owner, db_int(rows, 0), whole, out);
        writer_end(out);
    }
    writer_end_list(out);
    items_write_list(db, owner, DRAWER_TOP, whole, out);
}
