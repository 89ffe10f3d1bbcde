#include "store/overview.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/decks.h"
#include "store/items.h"
#include "store/pictures.h"

/* ?1 is the pattern as typed, and ?2 with its case and form folded. */
#define FITS(column)                                                                               \
    "(lower(" column ") LIKE lower(?1) ESCAPE '!' OR lower(" column ") LIKE ?2 ESCAPE '!')"
#define ACCOUNT_FITS "(" FITS("a.nick") " OR a.name_key LIKE ?2 ESCAPE '!')"
#define PAGE " LIMIT ?3 OFFSET ?4"

#define SELECT_ACCOUNTS(condition, order)                                                          \
    "SELECT a.id, a.name, a.nick, a.colour, CASE WHEN password IS NULL THEN 'guest'"               \
    " WHEN admin = 1 THEN 'admin' WHEN moderator = 1 THEN 'moderator' ELSE 'member' END,"          \
    " created, seen, banned, ban_reason, quota FROM accounts a WHERE a.id > 0 AND deleted = 0"     \
    " AND " ACCOUNT_FITS " AND " condition " ORDER BY " order PAGE

#define PICTURE_BYTES "(SELECT coalesce(sum(bytes), 0) FROM pictures WHERE account = a.id)"

static const char *const account_queries[] = {
    [SHOW_ALL] = SELECT_ACCOUNTS("1 = 1", "a.id DESC"),
    [SHOW_REGISTERED] = SELECT_ACCOUNTS("password IS NOT NULL", "a.id DESC"),
    [SHOW_GUESTS] = SELECT_ACCOUNTS("password IS NULL", "a.id DESC"),
    [SHOW_STAFF] = SELECT_ACCOUNTS("(admin = 1 OR moderator = 1)", "admin DESC, a.id"),
    [SHOW_BANNED] = SELECT_ACCOUNTS("banned <> 0", "banned DESC, a.id"),
    [SHOW_STORAGE] =
        SELECT_ACCOUNTS("(quota >= 0 OR EXISTS (SELECT 1 FROM pictures WHERE account = a.id))",
                        PICTURE_BYTES " DESC, a.id"),
};

/* Frees `text`. */
static Buffer pattern_for(char *text)
{
    Buffer pattern = { 0 };
    buffer_add_char(&pattern, '%');
    for (const char *c = text; *c; c++) {
        if (strchr("%_!", *c))
            buffer_add_char(&pattern, '!');
        buffer_add_char(&pattern, *c);
    }
    buffer_add_char(&pattern, '%');
    free(text);
    return pattern;
}

typedef json_t *Describe(Rows *row);

static json_t *read_page(Db *db, const char *sql, Search search, const char *key,
                         Describe *describe)
{
    Buffer typed = pattern_for(text_tidy(search.text));
    Buffer folded = pattern_for(text_key(search.text));
    Rows *rows = db_query(db, sql,
                          VALUES(sql_slice(buffer_slice(&typed)), sql_slice(buffer_slice(&folded)),
                                 sql_int(OVERVIEW_PAGE_ROWS + 1),
                                 sql_int(search.page * OVERVIEW_PAGE_ROWS)));
    json_t *list = json_array();
    bool more = false;
    while (db_next(rows)) {
        more = json_array_size(list) == OVERVIEW_PAGE_ROWS;
        if (!more)
            json_array_append_new(list, describe(rows));
    }
    buffer_free(&typed);
    buffer_free(&folded);
    return json_pack("{so sb}", key, list, "more", more);
}

static json_t *number_at(Rows *row, int column)
{
    return json_integer(db_int(row, column));
}

static json_t *describe_account(Rows *row)
{
    json_t *ban = db_int(row, 7)
                      ? json_pack("{so ss}", "time", number_at(row, 7), "reason", db_text(row, 8))
                      : NULL;
    return json_pack("{so ss ss ss ss so so* so* so*}", "id", number_at(row, 0), "name",
                     db_text(row, 1), "nick", db_text(row, 2), "colour", db_text(row, 3), "role",
                     db_text(row, 4), "created", number_at(row, 5), "seen",
                     db_int(row, 6) ? number_at(row, 6) : NULL, "ban", ban, "quota",
                     db_int(row, 9) >= 0 ? number_at(row, 9) : NULL);
}

static json_t *describe_storage(Db *db, int64_t account, int64_t site_quota)
{
    int64_t drafts = db_run(db,
                            "SELECT sum(size) FROM draft_files JOIN drafts ON drafts.id = draft"
                            " WHERE owner = ?1 AND latest = 1",
                            VALUES(sql_int(account)));
    int64_t quota = pictures_quota(db, account, site_quota);
    return json_pack("{sI sI sI sI}", "pictures",
                     (json_int_t)pictures_total_cost(db, account, quota), "items",
                     (json_int_t)items_total(db, account, 0).bytes, "decks",
                     (json_int_t)decks_total_bytes(db, account), "drafts", (json_int_t)drafts);
}

json_t *overview_accounts(Db *db, Search search, AccountFilter filter, int64_t quota)
{
    json_t *page = read_page(db, account_queries[filter], search, "accounts", describe_account);
    const json_t *accounts = json_object_get(page, "accounts");
    for (size_t i = 0; i < json_array_size(accounts); i++) {
        json_t *account = json_array_get(accounts, i);
        json_object_set_new(account, "bytes",
                            describe_storage(db, json_int_at(account, "id"), quota));
    }
    json_object_set_new(page, "quota", json_integer(quota));
    return page;
}

static json_t *describe_table(Rows *row)
{
    return json_pack("{ss ss ss ss so so so s{so ss ss}}", "id", db_text(row, 0), "name",
                     db_text(row, 1), "game", db_text(row, 2), "access", db_text(row, 3), "created",
                     number_at(row, 4), "visited", number_at(row, 5), "members", number_at(row, 6),
                     "host", "id", number_at(row, 7), "name", db_text(row, 8), "nick",
                     db_text(row, 9));
}

json_t *overview_tables(Db *db, Search search)
{
    const char *sql =
        "SELECT code, t.name, game, access, t.created, visited, (SELECT count(*) FROM members"
        " WHERE table_id = t.id AND account > 0 AND role IN ('player', 'observer')),"
        " a.id, a.name, a.nick FROM tables t JOIN accounts a ON a.id = host WHERE closed = 0"
        " AND (" FITS("t.name") " OR " FITS("game") " OR " FITS(
            "code") " OR " ACCOUNT_FITS ")"
                    " ORDER BY visited DESC, t.id DESC" PAGE;
    return read_page(db, sql, search, "tables", describe_table);
}
