#include "store/picture_uses.h"

#include "store/unused_pictures.h"

/* A slice ends once its work, counted in bytes read, passes the first. */
enum { SLICE_WORK = 1 << 20, ROW_WORK = 256, NAME_WORK = 512, STATEMENT_WORK = 8192 };

enum { TABLE_COLUMN = 2, FIRST_TEXT_COLUMN };

/* After the key come the id of the row's table, or 0, and its texts. Rows that share a key come
 * in one answer. */
typedef struct {
    const char *sql;
    KeyKind key;
    int texts;
} Source;

/* A new place where people's text is stored needs a row here and, unless its text can only have
 * come from one of these, a call of unused_pictures_spare where it is written. */
static const Source sources[] = {
    { "SELECT id, '', 0, body, placement FROM items WHERE id > ?1 ORDER BY id LIMIT 64", KEY_NUMBER,
      2 },
    { "SELECT 0, code, 0, notes FROM decks WHERE code > ?1 ORDER BY code LIMIT 8", KEY_TEXT, 1 },
    { "SELECT version, code, 0, summary, revision, body FROM deck_versions"
      " WHERE (code, version) > (?2, ?1) ORDER BY code, version LIMIT 4",
      KEY_BOTH, 3 },
    { "SELECT 0, hash, 0, data FROM pack_contents WHERE hash > ?1 ORDER BY hash LIMIT 8", KEY_TEXT,
      1 },
    { "SELECT 0, version, 0, path, data FROM pack_files"
      " WHERE version = (SELECT min(version) FROM pack_files WHERE version > ?1)",
      KEY_TEXT, 2 },
    { "SELECT draft, '', 0, path FROM draft_files"
      " WHERE draft = (SELECT min(draft) FROM draft_files WHERE draft > ?1)",
      KEY_NUMBER, 1 },
    { "SELECT account, scope, 0, body FROM shelves WHERE (scope, account) > (?2, ?1)"
      " ORDER BY scope, account LIMIT 32",
      KEY_BOTH, 1 },
    { "SELECT id, '', id, set_up FROM tables WHERE id > ?1 ORDER BY id LIMIT 128", KEY_NUMBER, 1 },
    { "SELECT table_id, '', table_id, body FROM snapshots"
      " WHERE table_id = (SELECT min(table_id) FROM snapshots WHERE table_id > ?1)",
      KEY_NUMBER, 1 },
    { "SELECT id, '', table_id, body FROM saves WHERE id > ?1 ORDER BY id LIMIT 4", KEY_NUMBER, 1 },
    { "SELECT id, '', room, body FROM chat WHERE id > ?1 ORDER BY id LIMIT 512", KEY_NUMBER, 1 },
};

/* The logs come last. SQLite keeps them in order of time, and PostgreSQL by table. */
static const Source sqlite_log = {
    "SELECT id, '', table_id, events, body FROM log WHERE id > ?1 ORDER BY id LIMIT 512",
    KEY_NUMBER, 2
};
static const Source postgres_log = {
    "SELECT seq, CAST(table_id AS TEXT), table_id, events, body FROM log"
    " WHERE (table_id, seq) > (CAST('0' || ?2 AS BIGINT), ?1) ORDER BY log.table_id, seq LIMIT 512",
    KEY_BOTH, 2
};

/* NULL past the last. */
static const Source *source_at(const Db *db, int64_t index)
{
    if ((size_t)index == COUNT_OF(sources))
        return db_is_postgres(db) ? &postgres_log : &sqlite_log;
    return (size_t)index < COUNT_OF(sources) ? &sources[index] : NULL;
}

typedef struct {
    Db *db;
    const TableAges *ages;
    UseSearch *search;
    int64_t work;
    int64_t table; /* the last one asked about */
    TableFate fate;
} Reading;

static TableFate fate_of(Reading *reading, int64_t table)
{
    if (table == 0)
        return TABLE_STAYS;
    if (table != reading->table) {
        reading->table = table;
        reading->fate = unused_tables_fate(reading->db, reading->ages, table);
        reading->work += STATEMENT_WORK;
    }
    return reading->fate;
}

static void read_row(Reading *reading, const Source *source, Rows *row)
{
    TableFate fate = fate_of(reading, db_int(row, TABLE_COLUMN));
    for (int i = 0; i < source->texts; i++) {
        Slice text = db_slice(row, FIRST_TEXT_COLUMN + i);
        reading->search->bytes_of[fate] += (int64_t)text.size;
        reading->work += ROW_WORK + (int64_t)text.size;
        /* Somebody may yet come back to an abandoned table. */
        if (fate != TABLE_IS_CLOSED)
            reading->work += NAME_WORK * unused_pictures_spare(reading->db, text);
    }
}

/* False when the source has no more. */
static bool read_rows(Reading *reading, const Source *source)
{
    Cursor *cursor = &reading->search->cursor;
    const Cursor from = *cursor;
    Rows *rows = cursor_query(reading->db, source->sql, source->key, &from, 0);
    bool any = false;
    while (db_next(rows) && (reading->work < SLICE_WORK || cursor_is_at(cursor, rows))) {
        cursor_move_to(cursor, rows);
        read_row(reading, source, rows);
        any = true;
    }
    reading->work += STATEMENT_WORK;
    return any;
}

bool picture_uses_search_some(Db *db, const TableAges *ages, UseSearch *search)
{
    Reading reading = { .db = db, .ages = ages, .search = search };
    while (reading.work < SLICE_WORK && source_at(db, search->source)) {
        if (!read_rows(&reading, source_at(db, search->source))) {
            search->source++;
            search->cursor = (Cursor){ 0 };
        }
    }
    return source_at(db, search->source);
}
