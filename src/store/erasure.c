#include "store/erasure.h"

#include "store/decks.h"
#include "store/drafts.h"
#include "store/parcels.h"
#include "store/standing.h"

static void run_each(Db *db, const char *const *statements, size_t count, int64_t account)
{
    for (size_t i = 0; i < count; i++)
        db_run(db, statements[i], VALUES(sql_int(account)));
}

void erasure_remove_small_things(Db *db, int64_t account)
{
    static const char *const statements[] = {
        "DELETE FROM sessions WHERE account = ?1",
        "DELETE FROM password_resets WHERE account = ?1",
        "DELETE FROM branch_choices WHERE account = ?1",
        /* One that is at stake in a match goes with the result, which depends on it. */
        ("DELETE FROM ratings WHERE account = ?1 AND pack NOT IN (SELECT pack FROM contenders c"
         " JOIN tables t ON t.id = table_id WHERE c.account = ?1 AND closed = 0)"),
        "DELETE FROM shelves WHERE account = ?1",
    };
    run_each(db, statements, COUNT_OF(statements), account);
}

/* moderation_part_with_deleted chooses alike at a table that is in memory. */
#define HEIR                                                                                       \
    "(SELECT account FROM members JOIN accounts a ON a.id = account WHERE table_id = tables.id"    \
    " AND role IN ('player', 'observer') AND account > 0 AND deleted = 0"                          \
    " ORDER BY role DESC, account LIMIT 1)"

static void give_up_tables(Db *db, int64_t account, Erased *erased)
{
    Values key = VALUES(sql_int(account));
    db_run(db,
           "UPDATE tables SET host = coalesce(" HEIR ", host)"
           " WHERE host = ?1 AND closed = 0 AND pack NOT LIKE '" DRAFT_PREFIX "%'",
           key);
    Rows *rows = db_query(db, "SELECT id, code FROM tables WHERE host = ?1 AND closed = 0", key);
    while (db_next(rows)) {
        FatedTable table = { db_int(rows, 0), TABLE_IS_CLOSED };
        db_copy_text(rows, 1, table.code, sizeof table.code);
        array_push(&erased->closed, table);
    }
    for (size_t i = 0; i < erased->closed.count; i++)
        tables_close(db, erased->closed.items[i].id);
}

static void remove_games(Db *db, int64_t account, Erased *erased)
{
    static const char *const statements[] = {
        ("DELETE FROM publication_people WHERE account = ?1"
         " OR publication IN (SELECT id FROM publications WHERE owner = ?1)"),
        "DELETE FROM publications WHERE owner = ?1",
        "DELETE FROM pushed_branches WHERE owner = ?1",
    };
    Rows *rows = db_query(db,
                          "SELECT id FROM drafts WHERE owner = ?1"
                          " UNION SELECT draft FROM publications WHERE owner = ?1",
                          VALUES(sql_int(account)));
    while (db_next(rows))
        array_push(&erased->drafts, db_int(rows, 0));
    for (size_t i = 0; i < erased->drafts.count; i++)
        drafts_remove(db, erased->drafts.items[i]);
    run_each(db, statements, COUNT_OF(statements), account);
}

bool erasure_begin(Db *db, int64_t account, int64_t now, Erased *erased, Error *err)
{
    erased->closed.count = 0;
    erased->drafts.count = 0;
    if (!standing_can_spare(db, account, "deleted", err))
        return false;
    db_run(db,
           "UPDATE accounts SET deleted = ?2, name = 'deleted', name_key = NULL, password = NULL,"
           " nick = 'Former player', colour = '#808080', admin = 0, moderator = 0, banned = 0,"
           " ban_reason = '', quota = -1, theme = 'system', sound = 1, newcomers_play = 0,"
           " asks_for_pictures = 0, created = 0, seen = 0 WHERE id = ?1",
           VALUES(sql_int(account), sql_int(now)));
    erasure_remove_small_things(db, account);
    give_up_tables(db, account, erased);
    remove_games(db, account, erased);
    return true;
}

static bool remove_a_deck(Db *db, int64_t account)
{
    char code[CODE_SIZE];
    Rows *rows =
        db_query(db, "SELECT code FROM decks WHERE account = ?1 LIMIT 1", VALUES(sql_int(account)));
    if (!db_next(rows))
        return false;
    db_copy_text(rows, 0, code, sizeof code);
    decks_remove(db, code);
    return true;
}

static bool settle_a_parcel(Db *db, int64_t account)
{
    Parcel parcel = { .id = db_run(db,
                                   "SELECT id FROM parcels WHERE state = 'waiting'"
                                   " AND (sender = ?1 OR recipient = ?1) LIMIT 1",
                                   VALUES(sql_int(account))) };
    if (parcel.id)
        parcels_decline(db, &parcel, "That account has been deleted.");
    return parcel.id;
}

bool erasure_go_on(Db *db, Log *log, int64_t account)
{
    static const char *const slices[] = {
        ("DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE sender = ?1 LIMIT 256)"
         " RETURNING 1"),
        ("DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE recipient = ?1 LIMIT 256)"
         " RETURNING 1"),
        ("DELETE FROM items WHERE id IN (SELECT id FROM items WHERE owner = ?1 LIMIT 16)"
         " RETURNING 1"),
    };
    static const char *const last[] = {
        "DELETE FROM drawers WHERE owner = ?1",
        "DELETE FROM parcels WHERE sender = ?1",
        "UPDATE pictures SET brought = 0, added = 0 WHERE account = ?1 AND brought + added > 0",
    };
    Values key = VALUES(sql_int(account));
    for (size_t i = 0; i < COUNT_OF(slices); i++) {
        if (db_run(db, slices[i], key))
            return true;
    }
    if (remove_a_deck(db, account) || settle_a_parcel(db, account))
        return true;
    int64_t table = db_run(db, "SELECT id FROM tables WHERE host = ?1 AND closed = 1 LIMIT 1", key);
    if (table) {
        unused_tables_remove_some(db, log, table);
        return true;
    }
    run_each(db, last, COUNT_OF(last), account);
    erasure_remove_small_things(db, account);
    return false;
}

int64_t erasure_next_deleted(Db *db, int64_t after)
{
    return db_run(db, "SELECT id FROM accounts WHERE id > ?1 AND deleted <> 0 ORDER BY id LIMIT 1",
                  VALUES(sql_int(after)));
}
