#include "store/site_move.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "store/log.h"
#include "store/picture_vault.h"
#include "store/postgres/values.h"
#include "store/site_move_sqlite.h"
#include "store/tables.h"

enum {
    LOG_ROWS_AT_ONCE = 1024,
    LOG_BYTES_AT_ONCE = 8 << 20,
};

typedef struct {
    Db *from;
    Db *to;
    ARRAY(char *) texts; /* a Db knows a statement by its address, so these outlive both */
    SiteMoved *moved;
} Mover;

/* Takes the buffer's text. */
static const char *keep(Mover *mover, Buffer *text)
{
    array_push(&mover->texts, memory_copy_text(buffer_text(text)));
    buffer_free(text);
    return mover->texts.items[mover->texts.count - 1];
}

static const char *any_row_of(Mover *mover, const char *table)
{
    Buffer sql = { 0 };
    buffer_printf(&sql, "SELECT 1 FROM \"%s\" LIMIT 1", table);
    return keep(mover, &sql);
}

/* A new database has the bots' accounts, and nothing else. */
static bool check_empty(Mover *mover, Error *err)
{
    db_run(mover->to,
           "DELETE FROM accounts WHERE id < 0 AND NOT EXISTS (SELECT 1 FROM accounts WHERE id > 0)",
           NO_VALUES);
    for (Rows *tables = sqlite_list_tables(mover->from); db_next(tables);) {
        const char *table = db_text(tables, 0);
        if (db_run(mover->to, any_row_of(mover, table), NO_VALUES))
            return fail(err, ERR_CONFLICT,
                        "the PostgreSQL database is not empty: it holds a site, with rows in %s; "
                        "make a new one",
                        table);
    }
    return true;
}

typedef struct {
    const char *select; /* each column, and then whether it is NULL */
    const char *insert;
    size_t count;
    Value values[PARAMETERS_MAX]; /* of which only the types are set */
} TableCopy;

static Value value_of_type(const char *declared)
{
    if (strstr(declared, "INT"))
        return sql_int(0);
    return strcmp(declared, "BLOB") == 0 ? sql_blob(slice_of("")) : sql_text("");
}

static TableCopy plan_copy(Mover *mover, const char *table)
{
    TableCopy copy = { 0 };
    Buffer selected = { 0 };
    Buffer names = { 0 };
    Buffer places = { 0 };
    for (Rows *columns = sqlite_list_columns(mover->from, table);
         db_next(columns) && copy.count < PARAMETERS_MAX;) {
        const char *name = db_text(columns, 0);
        const char *comma = copy.count > 0 ? ", " : "";
        copy.values[copy.count++] = value_of_type(db_text(columns, 1));
        buffer_printf(&selected, "%s\"%s\", \"%s\" IS NULL", comma, name, name);
        buffer_printf(&names, "%s\"%s\"", comma, name);
        buffer_printf(&places, "%s?%zu", comma, copy.count);
    }
    /* Text that only begins like a picture's address is noted too, and may not fit an index. */
    const char *condition = strcmp(table, "item_pictures") == 0 ? " WHERE length(name) <= 100" : "";
    Buffer sql = { 0 };
    buffer_printf(&sql, "SELECT %s FROM \"%s\"%s", buffer_text(&selected), table, condition);
    copy.select = keep(mover, &sql);
    buffer_printf(&sql, "INSERT INTO \"%s\" (%s) VALUES (%s)", table, buffer_text(&names),
                  buffer_text(&places));
    copy.insert = keep(mover, &sql);
    buffer_free(&selected);
    buffer_free(&names);
    buffer_free(&places);
    return copy;
}

static Value read_value(Rows *rows, int column, Value value)
{
    if (db_int(rows, 2 * column + 1))
        return SQL_NULL;
    if (value.type == VALUE_INT)
        value.number = db_int(rows, 2 * column);
    else
        value.bytes = db_slice(rows, 2 * column);
    return value;
}

static void copy_table(Mover *mover, const char *table)
{
    TableCopy copy = plan_copy(mover, table);
    Value values[PARAMETERS_MAX];
    for (Rows *rows = db_query(mover->from, copy.select, NO_VALUES); db_next(rows);) {
        for (size_t i = 0; i < copy.count; i++)
            values[i] = read_value(rows, (int)i, copy.values[i]);
        db_run(mover->to, copy.insert, (Values){ values, copy.count });
    }
}

static void copy_tables(Mover *mover)
{
    /* What its triggers would do has been done. */
    db_run(mover->to, "ALTER TABLE item_pictures DISABLE TRIGGER USER", NO_VALUES);
    for (Rows *tables = sqlite_list_tables(mover->from); db_next(tables);)
        copy_table(mover, db_text(tables, 0));
    db_run(mover->to, "ALTER TABLE item_pictures ENABLE TRIGGER USER", NO_VALUES);

    for (Rows *last = sqlite_list_sequences(mover->from); db_next(last);)
        db_run(mover->to, "SELECT setval(pg_get_serial_sequence(?1, 'id'), ?2)",
               VALUES(sql_text(db_text(last, 0)), sql_int(db_int(last, 1))));
    char salt[DIGEST_SIZE] = "";
    tables_salt(mover->from, salt);
    db_run(mover->to, "UPDATE site SET salt = ?1", VALUES(sql_text(salt)));
}

static Slice copy_of(Slice bytes)
{
    return (Slice){ memory_copy(bytes.data, bytes.size), bytes.size };
}

/* Returns whether there may be more. */
static bool copy_some_log(Rows *rows, Log *log, SiteMoved *moved)
{
    ARRAY(LogRow) batch = { 0 };
    size_t bytes = 0;
    bool more = true;
    while (batch.count < LOG_ROWS_AT_ONCE && bytes < LOG_BYTES_AT_ONCE && (more = db_next(rows))) {
        LogRow row = { db_int(rows, 0),
                       db_int(rows, 1),
                       db_int(rows, 2),
                       db_int(rows, 3),
                       db_int(rows, 4),
                       db_int(rows, 5),
                       copy_of(db_slice(rows, 6)),
                       copy_of(db_slice(rows, 7)) };
        array_push(&batch, row);
        bytes += row.events.size + row.body.size;
    }
    log_append(log, batch.items, batch.count);
    moved->entries += (int64_t)batch.count;
    for (size_t i = 0; i < batch.count; i++) {
        free((char *)batch.items[i].events.data);
        free((char *)batch.items[i].body.data);
    }
    free(batch.items);
    return more;
}

static void copy_log(Mover *mover)
{
    Log *log = log_new(mover->to);
    Rows *rows = sqlite_list_log(mover->from);
    while (copy_some_log(rows, log, mover->moved))
        continue;
    log_free(log);
}

static bool copy_picture(Mover *mover, const char *folder, const char *name, Error *err)
{
    Picture picture = { 0 };
    if (strlen(name) != sizeof picture.name - 1 ||
        !pictures_read_name(slice_of(name), picture.name))
        return true;
    Buffer path = { 0 };
    Buffer bytes = { 0 };
    buffer_printf(&path, "%s/%s", folder, name);
    bool ok = files_load(buffer_text(&path), INT32_MAX, &bytes, err);
    picture.bytes = buffer_slice(&bytes);
    if (ok)
        picture_vault_put(mover->to, &picture);
    mover->moved->pictures++;
    buffer_free(&path);
    buffer_free(&bytes);
    return ok;
}

static bool copy_pictures(Mover *mover, const char *data, Error *err)
{
    Buffer path = { 0 };
    buffer_printf(&path, "%s/pictures", data);
    const char *folder = keep(mover, &path);
    DIR *listing = opendir(folder);
    /* A site with no folder and no pictures has lost nothing. Otherwise --data is mistaken. */
    if (!listing)
        return (errno == ENOENT &&
                !db_run(mover->from, "SELECT 1 FROM pictures LIMIT 1", NO_VALUES)) ||
               fail(err, ERR_UNAVAILABLE, "cannot read the site's pictures in %s", folder);
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(listing));)
        ok = copy_picture(mover, folder, entry->d_name, err);
    closedir(listing);
    return ok;
}

static bool commit(Mover *mover, Error *err)
{
    if (!db_commit(mover->from))
        return fail(err, ERR_UNAVAILABLE, "cannot read the site: %s", db_problem(mover->from));
    db_run(mover->to, "ANALYZE", NO_VALUES);
    DbOutcome outcome = db_commit(mover->to) ? DB_COMMITTED : db_outcome(mover->to);
    if (outcome == DB_UNKNOWN)
        return fail(err, ERR_UNAVAILABLE,
                    "PostgreSQL went away, and has either all of the site or none; run this again, "
                    "which is refused if it has all: %s",
                    db_problem(mover->to));
    return outcome == DB_COMMITTED ||
           fail(err, ERR_UNAVAILABLE, "nothing was moved: %s", db_problem(mover->to));
}

/* On false, closing the connection rolls everything back. */
static bool copy_all(Mover *mover, const char *data, Error *err)
{
    db_begin(mover->from);
    db_begin(mover->to);
    db_run(mover->to, "SET LOCAL idle_in_transaction_session_timeout = 0", NO_VALUES);
    db_run(mover->to, "SET LOCAL statement_timeout = 0", NO_VALUES);
    if (!check_empty(mover, err) || !copy_pictures(mover, data, err))
        return false;
    copy_tables(mover);
    copy_log(mover);
    mover->moved->accounts =
        db_run(mover->to, "SELECT count(*) FROM accounts WHERE id > 0", NO_VALUES);
    mover->moved->tables = db_run(mover->to, "SELECT count(*) FROM tables", NO_VALUES);
    return commit(mover, err);
}

bool site_move(const char *sqlite_file, const char *data, const char *url, SiteMoved *moved,
               Error *err)
{
    *moved = (SiteMoved){ 0 };
    Mover mover = { .from = db_open(sqlite_file, err), .moved = moved };
    mover.to = mover.from ? db_open(url, err) : NULL;
    bool ok = mover.to && db_claim(mover.to, true, err) && copy_all(&mover, data, err);
    db_close(mover.to);
    db_close(mover.from);
    for (size_t i = 0; i < mover.texts.count; i++)
        free(mover.texts.items[i]);
    free((void *)mover.texts.items);
    return ok;
}
