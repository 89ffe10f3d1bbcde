#include "store/listings.h"

#include "store/drafts.h"

static json_t *read_added(Db *db)
{
    json_t *list = json_array();
    Rows *rows =
        db_query(db, "SELECT id, pack, owner, url FROM added_packs ORDER BY id", NO_VALUES);
    while (db_next(rows))
        json_array_append_new(list,
                              json_pack("{sI ss sI ss}", "number", (json_int_t)db_int(rows, 0),
                                        "pack", db_text(rows, 1), "owner",
                                        (json_int_t)db_int(rows, 2), "url", db_text(rows, 3)));
    return list;
}

static json_t *read_editions(Db *db)
{
    json_t *list = json_array();
    Rows *rows =
        db_query(db,
                 "SELECT pack, branch, version, git_commit, git_folder, git_folder IS NULL"
                 " FROM pack_editions WHERE NOT " IS_DRAFT("pack") " ORDER BY pack, branch",
                 NO_VALUES);
    while (db_next(rows))
        json_array_append_new(list, json_pack("{ss ss ss ss ss*}", "pack", db_text(rows, 0),
                                              "branch", db_text(rows, 1), "version",
                                              db_text(rows, 2), "commit", db_text(rows, 3),
                                              "folder", db_int(rows, 5) ? NULL : db_text(rows, 4)));
    return list;
}

static json_t *read_choices(Db *db)
{
    json_t *list = json_array();
    Rows *rows = db_query(
        db, "SELECT pack, account, branch FROM branch_choices ORDER BY pack, account", NO_VALUES);
    while (db_next(rows))
        json_array_append_new(list,
                              json_pack("{ss sI ss}", "pack", db_text(rows, 0), "account",
                                        (json_int_t)db_int(rows, 1), "branch", db_text(rows, 2)));
    return list;
}

json_t *listings_read(Db *db)
{
    return json_pack("{so so so}", "added", read_added(db), "editions", read_editions(db),
                     "choices", read_choices(db));
}

bool listings_is_taken(Db *db, const char *pack, bool ever)
{
    /* Its versions go when its tables are cleared out, but its ratings and lasting store stay. */
    const char *ever_used = "SELECT 1 FROM pack_versions WHERE pack = ?1"
                            " UNION ALL SELECT 1 FROM rated_games WHERE pack = ?1"
                            " UNION ALL SELECT 1 FROM shelves WHERE scope = ?1"
                            " OR (scope > ?1 || '@' AND scope < ?1 || 'A') LIMIT 1";
    Values key = VALUES(sql_text(pack));
    return db_run(db, "SELECT 1 FROM added_packs WHERE pack = ?1", key) ||
           (ever && db_run(db, ever_used, key));
}

int64_t listings_count_added(Db *db)
{
    return db_run(db, "SELECT count(*) FROM added_packs", NO_VALUES);
}

int64_t listings_add(Db *db, const char *pack, int64_t owner, const char *url)
{
    return db_run(db, "INSERT INTO added_packs (pack, owner, url) VALUES (?1, ?2, ?3) RETURNING id",
                  VALUES(sql_text(pack), sql_int(owner), sql_text(url)));
}

Ticket listings_remove(Store *store, const char *pack)
{
    Values key = VALUES(sql_text(pack));
    store_write(store, "DELETE FROM added_packs WHERE pack = ?1", key);
    store_write(store, "DELETE FROM branch_choices WHERE pack = ?1", key);
    return store_write(store, "DELETE FROM pack_editions WHERE pack = ?1", key);
}

Ticket listings_set_edition(Store *store, const char *pack, const char *branch, const char *version,
                            const char *commit, const char *folder)
{
    if (!branch[0])
        store_write(store, "UPDATE pack_versions SET was_main = 1 WHERE version = ?1 AND pack = ?2",
                    VALUES(sql_text(version), sql_text(pack)));
    return store_write(
        store,
        "INSERT INTO pack_editions VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (pack, branch) DO UPDATE SET version = ?3, git_commit = ?4, git_folder = ?5",
        VALUES(sql_text(pack), sql_text(branch), sql_text(version), sql_text(commit),
               sql_text(folder)));
}

Ticket listings_remove_branch(Store *store, const char *pack, const char *branch)
{
    Values key = VALUES(sql_text(pack), sql_text(branch));
    store_write(store, "DELETE FROM branch_choices WHERE pack = ?1 AND branch = ?2", key);
    return store_write(store, "DELETE FROM pack_editions WHERE pack = ?1 AND branch = ?2", key);
}

Ticket listings_choose_branch(Store *store, const char *pack, int64_t account, const char *branch)
{
    if (!branch[0])
        return store_write(store, "DELETE FROM branch_choices WHERE pack = ?1 AND account = ?2",
                           VALUES(sql_text(pack), sql_int(account)));
    return store_write(store,
                       "INSERT INTO branch_choices VALUES (?1, ?2, ?3)"
                       " ON CONFLICT (pack, account) DO UPDATE SET branch = ?3",
                       VALUES(sql_text(pack), sql_int(account), sql_text(branch)));
}

Ticket listings_save_notes(Store *store, int64_t number, Slice notes)
{
    return store_write(store,
                       "INSERT INTO pack_notes SELECT id, ?2 FROM added_packs WHERE id = ?1"
                       " ON CONFLICT (pack) DO UPDATE SET notes = ?2",
                       VALUES(sql_int(number), sql_slice(notes)));
}

json_t *listings_read_notes(Db *db)
{
    json_t *notes = json_object();
    Rows *rows =
        db_query(db, "SELECT p.pack, n.notes FROM pack_notes n JOIN added_packs p ON p.id = n.pack",
                 NO_VALUES);
    while (db_next(rows))
        json_object_set_new(notes, db_text(rows, 0), json_parse_stored(db_slice(rows, 1)));
    return notes;
}
