#include "store/own_data.h"

#include <stdlib.h>

#include "base/writer.h"

enum { FIRST_COLUMN = 2, COLUMNS_MAX = 10 };

typedef enum { AS_NUMBER, AS_BOOL, AS_TEXT, AS_JSON } ColumnKind;

typedef struct {
    const char *key;
    ColumnKind kind;
} Column;

typedef enum {
    ONE_LIST,    /* a JSON list with an object a row */
    FILE_A_ROW,  /* whose columns are a path and bytes */
    PICTURE_ROWS /* whose one column is a path */
} Shape;

/* The account is the value after the key's. */
typedef struct {
    Shape shape;
    KeyKind key;
    const char *sql;
    const char *path;
    Column columns[COLUMNS_MAX];
} Section;

/* clang-format off */
static const Section sections[] = {
    { ONE_LIST, KEY_NUMBER,
      "SELECT id, '', id, parent, name FROM drawers WHERE owner = ?2 AND id > ?1"
      " ORDER BY id LIMIT 256",
      "library/drawers.json", { { "id" }, { "parent" }, { "name", AS_TEXT } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT id, '', id, drawer, body, placement FROM items WHERE id IN"
      " (SELECT id FROM items WHERE owner = ?2 AND id > ?1 ORDER BY id LIMIT 32) ORDER BY id",
      "library/items.json",
      { { "id" }, { "drawer" }, { "item", AS_JSON }, { "placement", AS_JSON } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT p.id, '', p.name, time, a.name, items, state, reason FROM parcels p"
      " LEFT JOIN accounts a ON a.id = recipient WHERE sender = ?2 AND p.id > ?1"
      " ORDER BY p.id LIMIT 256",
      "library/sent.json",
      { { "name", AS_TEXT }, { "time" }, { "to", AS_TEXT }, { "items" }, { "state", AS_TEXT },
        { "reason", AS_TEXT } } },
    { PICTURE_ROWS, KEY_TEXT,
      "SELECT 0, name, 'pictures/' || name FROM pictures WHERE account = ?2 AND name > ?1"
      " UNION SELECT 0, name, 'pictures/' || name FROM item_pictures"
      " WHERE account = ?2 AND name > ?1 ORDER BY 2 LIMIT 128" },
    { FILE_A_ROW, KEY_BOTH,
      "SELECT v.version, v.code, 'decks/' || v.code || '/version-' || v.version || '.json', body"
      " FROM decks d JOIN deck_versions v ON v.code = d.code"
      " WHERE account = ?3 AND (v.code, v.version) > (?2, ?1) ORDER BY v.code, v.version LIMIT 1" },
    { ONE_LIST, KEY_NUMBER,
      "SELECT id, '', id, name, engine, changed FROM drafts WHERE owner = ?2 AND id > ?1"
      " ORDER BY id LIMIT 256",
      "drafts.json", { { "id" }, { "name", AS_TEXT }, { "engine", AS_TEXT }, { "changed" } } },
    { FILE_A_ROW, KEY_BOTH,
      "SELECT draft, path, 'drafts/' || draft || '/' || path, data FROM"
      " (SELECT draft, path, hash FROM draft_files JOIN drafts ON drafts.id = draft"
      " WHERE owner = ?3 AND latest = 1 AND hash <> '' AND (draft, path) > (?1, ?2)"
      " ORDER BY draft, path LIMIT 8) AS f JOIN pack_contents c ON c.hash = f.hash"
      " ORDER BY draft, path" },
    { ONE_LIST, KEY_NUMBER,
      "SELECT id, '', draft, kind, name, time, reason FROM publications"
      " WHERE owner = ?2 AND id > ?1 ORDER BY id LIMIT 256",
      "published.json",
      { { "draft" }, { "kind", AS_TEXT }, { "name", AS_TEXT }, { "time" },
        { "reason", AS_TEXT } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT c.id, '', t.code, body FROM chat c LEFT JOIN tables t ON t.id = room"
      " WHERE sender = ?2 AND c.id > ?1 ORDER BY c.id LIMIT 256",
      "chat/said.json", { { "table", AS_TEXT }, { "line", AS_JSON } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT id, '', body FROM chat WHERE recipient = ?2 AND sender <> ?2 AND id > ?1"
      " ORDER BY id LIMIT 256",
      "chat/whispered-to-me.json", { { "line", AS_JSON } } },
    { ONE_LIST, KEY_TEXT,
      "SELECT 0, r.pack, name, CAST(rating / 100.0 AS TEXT), wins, draws, losses FROM ratings r"
      " JOIN rated_games g ON g.pack = r.pack WHERE account = ?2 AND r.pack > ?1"
      " ORDER BY r.pack LIMIT 256",
      "ratings.json",
      { { "game", AS_TEXT }, { "rating", AS_JSON }, { "wins" }, { "draws" }, { "losses" } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT r.id, '', time, game, r.rated, seat, place, score, forfeited,"
      " CAST(rating_after / 100.0 AS TEXT) FROM placings JOIN results r ON r.id = result"
      " JOIN tables t ON t.id = table_id WHERE account = ?2 AND r.id IN (SELECT result"
      " FROM placings WHERE account = ?2 AND result > ?1 ORDER BY result LIMIT 256) ORDER BY r.id",
      "results.json",
      { { "time" }, { "game", AS_TEXT }, { "rated", AS_BOOL }, { "seat" }, { "place" }, { "score" },
        { "forfeited", AS_BOOL }, { "rating", AS_JSON } } },
    { ONE_LIST, KEY_NUMBER,
      "SELECT t.id, '', code, name, game, created, role, CASE WHEN host = ?2 THEN 1 ELSE 0 END"
      " FROM members JOIN tables t ON t.id = table_id WHERE account = ?2 AND closed = 0"
      " AND role IN ('player', 'observer') AND t.id > ?1 ORDER BY t.id LIMIT 256",
      "tables.json",
      { { "id", AS_TEXT }, { "name", AS_TEXT }, { "game", AS_TEXT }, { "created" },
        { "role", AS_TEXT }, { "host", AS_BOOL } } },
};
/* clang-format on */

OwnFile *own_files_add(OwnFiles *files)
{
    array_push(files, ((OwnFile){ 0 }));
    return &files->items[files->count - 1];
}

void own_files_clear(OwnFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        buffer_free(&files->items[i].path);
        buffer_free(&files->items[i].bytes);
    }
    free(files->items);
    *files = (OwnFiles){ 0 };
}

static void write_object(const Section *section, Rows *row, Buffer *out)
{
    writer_begin(out);
    for (int i = 0; i < COLUMNS_MAX && section->columns[i].key; i++) {
        const Column *column = &section->columns[i];
        int at = FIRST_COLUMN + i;
        if (column->kind == AS_NUMBER)
            writer_int(out, column->key, db_int(row, at));
        else if (column->kind == AS_BOOL)
            writer_bool(out, column->key, db_int(row, at));
        else if (column->kind == AS_TEXT)
            writer_text(out, column->key, db_text(row, at));
        else
            writer_raw(out, column->key, db_slice(row, at));
    }
    writer_end(out);
}

/* Each of these two is false when there were no rows. */
static bool add_to_list(const Section *section, Rows *rows, OwnDataPlace *place, OwnFiles *files)
{
    OwnFile *file = own_files_add(files);
    buffer_add_text(&file->path, section->path);
    while (db_next(rows)) {
        buffer_add_text(&file->bytes, place->begun ? ",\n" : "[\n");
        place->begun = true;
        write_object(section, rows, &file->bytes);
        cursor_move_to(&place->cursor, rows);
    }
    if (file->bytes.size > 0)
        return true;
    buffer_add_text(&file->bytes, place->begun ? "\n]\n" : "[]\n");
    return false;
}

static bool add_files(const Section *section, Rows *rows, OwnDataPlace *place, OwnFiles *files)
{
    size_t had = files->count;
    while (db_next(rows)) {
        OwnFile *file = own_files_add(files);
        buffer_add_slice(&file->path, db_slice(rows, FIRST_COLUMN));
        file->is_picture = section->shape == PICTURE_ROWS;
        if (!file->is_picture)
            buffer_add_slice(&file->bytes, db_slice(rows, FIRST_COLUMN + 1));
        cursor_move_to(&place->cursor, rows);
    }
    return files->count > had;
}

bool own_data_read_some(Db *db, int64_t account, OwnDataPlace *place, OwnFiles *files)
{
    if (place->section == COUNT_OF(sections))
        return false;
    const Section *section = &sections[place->section];
    const Cursor from = place->cursor;
    Rows *rows = cursor_query(db, section->sql, section->key, &from, account);
    bool any = section->shape == ONE_LIST ? add_to_list(section, rows, place, files)
                                          : add_files(section, rows, place, files);
    if (!any)
        *place = (OwnDataPlace){ .section = place->section + 1 };
    return true;
}

bool own_data_next_table(Db *db, int64_t account, int64_t after, TableRow *table, MemberRow *member)
{
    char code[CODE_SIZE];
    Rows *rows = db_query(db,
                          "SELECT code, role, seat, since, horizon FROM tables t"
                          " JOIN members ON table_id = t.id AND account = host"
                          " WHERE host = ?1 AND closed = 0 AND t.id > ?2 ORDER BY t.id LIMIT 1",
                          VALUES(sql_int(account), sql_int(after)));
    if (!db_next(rows))
        return false;
    db_copy_text(rows, 0, code, sizeof code);
    bool plays = strcmp(db_text(rows, 1), role_names[ROLE_PLAYER]) == 0;
    *member = (MemberRow){ .role = plays ? ROLE_PLAYER : ROLE_OBSERVER,
                           .seat = (int)db_int(rows, 2),
                           .since = db_int(rows, 3),
                           .horizon = db_int(rows, 4) };
    return tables_by_code(db, code, table);
}
