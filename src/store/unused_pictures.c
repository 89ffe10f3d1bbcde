#include "store/unused_pictures.h"

#include "store/picture_vault.h"

enum { SPARED_AT_ONCE = 16, LISTED_AT_ONCE = 500, TAKEN_AT_ONCE = 32 };

bool unused_pictures_forget_some(Db *db)
{
    db_run(db,
           "DELETE FROM unused_pictures WHERE name IN (SELECT name FROM unused_pictures LIMIT ?1)",
           VALUES(sql_int(LISTED_AT_ONCE)));
    return db_run(db, "SELECT 1 FROM unused_pictures LIMIT 1", NO_VALUES);
}

bool unused_pictures_list_some(Db *db, int64_t brought_before, Cursor *cursor)
{
    const Cursor from = *cursor;
    Rows *last = db_query(db,
                          "SELECT 0, max(name) FROM (SELECT name FROM pictures WHERE name > ?1"
                          " ORDER BY name LIMIT ?2) AS slice",
                          VALUES(sql_text(from.text), sql_int(LISTED_AT_ONCE)));
    if (!db_next(last) || !*db_text(last, 1))
        return false;
    cursor_move_to(cursor, last);
    db_run(db,
           "INSERT INTO unused_pictures (name, bytes) SELECT name, max(bytes) FROM pictures"
           " WHERE name > ?1 AND name <= ?2 GROUP BY name"
           " HAVING max(brought) < ?3 AND max(added) < ?3 ON CONFLICT DO NOTHING",
           VALUES(sql_text(from.text), sql_text(cursor->text), sql_int(brought_before)));
    return true;
}

static bool is_digit(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
}

/* Digits alone count, since a script may put an address together from its parts. Moves `rest` past
 * them. Every move's entry comes this way, so it looks at one byte in 64 until it meets a digit. */
static bool take_name(Slice *rest, char name[PICTURE_NAME_SIZE])
{
    for (size_t probe = PICTURE_DIGITS - 1; probe < rest->size; probe += PICTURE_DIGITS) {
        if (!is_digit(rest->data[probe]))
            continue;
        size_t start = probe;
        while (start > 0 && is_digit(rest->data[start - 1]))
            start--;
        while (probe < rest->size && is_digit(rest->data[probe]))
            probe++;
        if (probe - start < PICTURE_DIGITS)
            continue;
        /* The last of them, since an escaped slash before them ends in digits too. */
        memcpy(name, rest->data + probe - PICTURE_DIGITS, PICTURE_DIGITS);
        memcpy(name + PICTURE_DIGITS, PICTURE_ENDING, sizeof PICTURE_ENDING);
        *rest = (Slice){ rest->data + probe, rest->size - probe };
        return true;
    }
    return false;
}

static int64_t spare_a_few(Db *db, Slice *rest)
{
    char names[SPARED_AT_ONCE][PICTURE_NAME_SIZE];
    Value values[SPARED_AT_ONCE];
    int64_t count = 0;
    while (count < SPARED_AT_ONCE && take_name(rest, names[count]))
        count++;
    if (count == 0)
        return 0;
    for (int64_t i = 0; i < SPARED_AT_ONCE; i++)
        values[i] = sql_text(names[i % count]);
    db_run(db,
           "DELETE FROM unused_pictures WHERE name IN"
           " (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)",
           (Values){ values, SPARED_AT_ONCE });
    return count;
}

int64_t unused_pictures_spare(Db *db, Slice bytes)
{
    char first[PICTURE_NAME_SIZE];
    Slice ahead = bytes;
    if (!take_name(&ahead, first))
        return 0;
    if (!db_run(db, "SELECT 1 FROM unused_pictures LIMIT 1", NO_VALUES))
        return 1;
    int64_t total = 0;
    for (int64_t count = SPARED_AT_ONCE; count == SPARED_AT_ONCE; total += count)
        count = spare_a_few(db, &bytes);
    return total;
}

Amount unused_pictures_total(Db *db)
{
    Rows *rows = db_query(db, "SELECT count(*), sum(bytes) FROM unused_pictures", NO_VALUES);
    return db_next(rows) ? (Amount){ db_int(rows, 0), db_int(rows, 1) } : (Amount){ 0 };
}

bool unused_pictures_take_some(Db *db, int64_t began, Amount *taken, Pictures *files)
{
    Rows *rows = db_query(db,
                          "DELETE FROM unused_pictures WHERE name IN"
                          " (SELECT name FROM unused_pictures LIMIT ?1) RETURNING name, bytes",
                          VALUES(sql_int(TAKEN_AT_ONCE)));
    size_t had = files->count;
    while (db_next(rows)) {
        Picture picture = { 0 };
        db_copy_text(rows, 0, picture.name, sizeof picture.name);
        array_push(files, picture);
        taken->count++;
        taken->bytes += db_int(rows, 1);
    }
    for (size_t i = had; i < files->count; i++) {
        const char *name = files->items[i].name;
        db_run(db, "DELETE FROM pictures WHERE name = ?1", VALUES(sql_text(name)));
        picture_vault_remove(db, name, began);
    }
    return files->count > had;
}
