#include "store/picture_vault.h"

#include <stdlib.h>
#include <uv.h>

#include "base/logbook.h"
#include "store/unused_pictures.h"

enum {
    RETRY_MILLISECONDS = 250,
    ADDING_TRIES = 40,
    BYTES_AT_ONCE = 4 << 20, /* readers get a turn after so many */
};

struct PictureVault {
    uv_mutex_t in_use;
    Db *db;
};

PictureVault *picture_vault_open(const char *url, Error *err)
{
    Db *db = db_open(url, err);
    if (!db)
        return NULL;
    PictureVault *vault = memory_new(sizeof *vault);
    uv_mutex_init(&vault->in_use);
    vault->db = db;
    return vault;
}

void picture_vault_close(PictureVault *vault)
{
    if (!vault)
        return;
    db_close(vault->db);
    uv_mutex_destroy(&vault->in_use);
    free(vault);
}

/* The work can be done twice without harm, so an unknown outcome is only a reason to try again. */
static bool transact(PictureVault *vault, DbWork *work, void *context, int64_t tries)
{
    for (int64_t tried = 0; tried < tries; tried++) {
        if (tried > 0)
            uv_sleep(RETRY_MILLISECONDS);
        uv_mutex_lock(&vault->in_use);
        bool ok = db_transact(vault->db, work, context) == DB_COMMITTED;
        if (!ok && tried == 1)
            logbook_note(LEVEL_ERROR, "pictures_unreachable",
                         NOTE_TEXT("cause", db_problem(vault->db)));
        uv_mutex_unlock(&vault->in_use);
        if (ok)
            return true;
    }
    return false;
}

typedef struct {
    const char *name;
    Buffer *bytes;
    bool found;
} Reading;

static void read_one(Db *db, void *context)
{
    Reading *reading = context;
    db_begin_part(db);
    Rows *rows =
        db_query(db, "SELECT CASE WHEN ?2 = 1 THEN data END FROM picture_files WHERE name = ?1",
                 VALUES(sql_text(reading->name), sql_int(reading->bytes != NULL)));
    reading->found = db_next(rows);
    if (reading->found && reading->bytes) {
        buffer_clear(reading->bytes);
        buffer_add_slice(reading->bytes, db_slice(rows, 0));
    }
    db_end_part(db);
}

bool picture_vault_read(PictureVault *vault, const char *name, Buffer *bytes)
{
    Reading reading = { name, bytes };
    return transact(vault, read_one, &reading, INT64_MAX) && reading.found;
}

void picture_vault_put(Db *db, const Picture *picture)
{
    db_run(db,
           "INSERT INTO picture_files VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET added = "
           "DEFAULT",
           VALUES(sql_text(picture->name), sql_blob(picture->bytes)));
}

void picture_vault_remove(Db *db, const char *name, int64_t unless_since)
{
    if (db_is_postgres(db))
        db_run(db, "DELETE FROM picture_files WHERE name = ?1 AND added < ?2",
               VALUES(sql_text(name), sql_int(unless_since)));
}

static void add_all(Db *db, void *context)
{
    const Pictures *pictures = context;
    for (size_t i = 0; i < pictures->count; i++) {
        picture_vault_put(db, &pictures->items[i]);
        unused_pictures_spare(db, slice_of(pictures->items[i].name));
    }
}

bool picture_vault_add(PictureVault *vault, const Pictures *pictures, Error *err)
{
    for (size_t done = 0; done < pictures->count;) {
        Pictures some = { pictures->items + done };
        for (size_t bytes = 0; done < pictures->count && bytes < BYTES_AT_ONCE; some.count++)
            bytes += pictures->items[done++].bytes.size;
        if (!transact(vault, add_all, &some, ADDING_TRIES))
            return fail(err, ERR_UNAVAILABLE,
                        "The server cannot save just now. Try again in a moment.");
    }
    return true;
}
