#include "base/text.h"
#include "base/writer.h"
#include "store/drafts.h"
#include "store/packs.h"

enum {
    /* Saves of one file are kept as one for this long after the first. */
    MERGE_MS = 60 * 1000,
    HISTORY_BYTES = 32 << 20,

    /* Past either of these, a file is listed without its text. */
    TEXT_BYTES_MAX = 4 << 20,
    LIST_BYTES_MAX = 64 << 20,
};

#define WITH_CONTENTS " FROM draft_files f JOIN pack_contents c ON c.hash = f.hash WHERE draft = ?1"

/* The last row of a path. It is all zero if there has never been one. */
typedef struct {
    int64_t revision;
    char hash[PACK_HASH_SIZE];
    int64_t size;
    int64_t began;
} Latest;

static void add_row(Db *db, int64_t id, const DraftChange *change, const Latest *row)
{
    bool is_text = change->bytes && change->bytes->size <= TEXT_BYTES_MAX &&
                   text_is_valid(change->bytes->data, change->bytes->size);
    db_run(db, "INSERT INTO draft_files VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7, ?8)",
           VALUES(sql_int(id), sql_text(change->path), sql_int(row->revision), sql_text(row->hash),
                  sql_int(row->size), sql_int(is_text), sql_int(row->began),
                  sql_int(change->time)));
}

size_t drafts_keep_base_part(Db *db, int64_t id, const Pack *base, size_t from)
{
    for (size_t bytes = 0; from < base->files.count && bytes < PACK_PART_BYTES; from++) {
        const PackFile *file = &base->files.items[from];
        Slice data = { file->data, file->size };
        Latest row = { .size = (int64_t)file->size };
        packs_keep_content(db, data, row.hash);
        add_row(db, id, &(DraftChange){ .path = file->path, .bytes = &data }, &row);
        bytes += file->size + PACK_ROW_BYTES;
    }
    if (from == base->files.count)
        db_run(db, "UPDATE drafts SET whole = 1 WHERE id = ?1", VALUES(sql_int(id)));
    return from;
}

bool drafts_read_part(Db *db, int64_t id, DraftSide side, Pack *pack)
{
    size_t had = pack->files.count;
    const char *last = had > 0 ? pack->files.items[had - 1].path : "";
    Rows *rows = db_stream(
        db,
        "SELECT path, data" WITH_CONTENTS
        " AND path > ?2 AND CASE WHEN ?3 = 1 THEN revision = 0 ELSE latest = 1 END ORDER BY path",
        VALUES(sql_int(id), sql_text(last), sql_int(side == DRAFT_BASE)));
    for (size_t bytes = 0; bytes < PACK_PART_BYTES && db_next(rows);) {
        pack_add(pack, db_text(rows, 0), db_slice(rows, 1));
        bytes += db_slice(rows, 1).size + PACK_ROW_BYTES;
    }
    return pack->files.count > had;
}

bool drafts_read_file(Db *db, int64_t id, const char *path, int64_t revision, Buffer *data)
{
    Rows *rows = db_query(db,
                          "SELECT data" WITH_CONTENTS " AND path = ?2 AND revision ="
                          " (SELECT max(revision) FROM draft_files"
                          " WHERE draft = ?1 AND path = ?2 AND revision <= ?3)",
                          VALUES(sql_int(id), sql_text(path), sql_int(revision)));
    if (!db_next(rows))
        return false;
    if (data)
        buffer_add_slice(data, db_slice(rows, 0));
    return true;
}

static Latest find_latest(Db *db, int64_t id, const char *path)
{
    Rows *rows = db_query(db,
                          "SELECT revision, hash, size, began FROM draft_files"
                          " WHERE draft = ?1 AND path = ?2 AND latest = 1",
                          VALUES(sql_int(id), sql_text(path)));
    Latest latest = { 0 };
    if (db_next(rows)) {
        latest = (Latest){ db_int(rows, 0), "", db_int(rows, 2), db_int(rows, 3) };
        db_copy_text(rows, 1, latest.hash, sizeof latest.hash);
    }
    return latest;
}

/* No disk could hold both a file and a folder of one name. */
static bool check_new_path(Db *db, int64_t id, const char *path, const Limits *limits, Error *err)
{
    Rows *rows =
        db_query(db,
                 "SELECT path FROM draft_files WHERE draft = ?1 AND latest = 1 AND hash <> ''"
                 " AND (substr(path, 1, length(?2) + 1) = ?2 || '/'"
                 " OR substr(?2, 1, length(path) + 1) = path || '/') LIMIT 1",
                 VALUES(sql_int(id), sql_text(path)));
    if (db_next(rows))
        return fail(err, ERR_INVALID,
                    "A file and a folder cannot have one name, and there is a file \"%.200s\".",
                    db_text(rows, 0));
    int64_t files = db_run(
        db, "SELECT count(*) FROM draft_files WHERE draft = ?1 AND latest = 1 AND hash <> ''",
        VALUES(sql_int(id)));
    return drafts_allow_files(files + 1, limits, err);
}

static bool check_room(Db *db, const DraftRow *draft, const Latest *old, int64_t size,
                       const Limits *limits, Error *err)
{
    int64_t bytes = db_run(db, "SELECT sum(size) FROM draft_files WHERE draft = ?1 AND latest = 1",
                           VALUES(sql_int(draft->id)));
    if (size > old->size && bytes + size - old->size > PACK_BYTES_MAX)
        return fail(err, ERR_LIMIT, "A pack may hold at most %d MB.", PACK_MEGABYTES_MAX);
    return drafts_have_bytes(db, draft->owner, size - (old->revision > 0 ? old->size : 0), limits,
                             err);
}

static void forget_row(Db *db, int64_t id, int64_t revision)
{
    Rows *rows =
        db_query(db, "DELETE FROM draft_files WHERE draft = ?1 AND revision = ?2 RETURNING hash",
                 VALUES(sql_int(id), sql_int(revision)));
    char hash[PACK_HASH_SIZE] = "";
    while (db_next(rows))
        db_copy_text(rows, 0, hash, sizeof hash);
    packs_release_content(db, hash);
}

/* What another window may have seen is kept, since this save may be overwriting that window's work.
 * So is whatever is given up for an earlier version. */
static bool may_absorb(Db *db, int64_t id, const DraftChange *change, const Latest *old,
                       const char *hash)
{
    return change->bytes && old->hash[0] && change->time - old->began < MERGE_MS &&
           old->revision >
               db_run(db, "SELECT shown FROM drafts WHERE id = ?1", VALUES(sql_int(id))) &&
           !db_run(db, "SELECT 1 FROM draft_files WHERE draft = ?1 AND path = ?2 AND hash = ?3",
                   VALUES(sql_int(id), sql_text(change->path), sql_text(hash)));
}

/* The oldest row that is past the history's bounds and that the files can do without, or 0. */
static int64_t find_surplus(Db *db, int64_t id)
{
    return db_run(db,
                  "SELECT revision FROM (SELECT path, revision, latest, hash,"
                  " row_number() OVER newer AS place, sum(size * (1 - latest)) OVER newer AS bytes"
                  " FROM draft_files WHERE draft = ?1 AND revision > 0"
                  " WINDOW newer AS (ORDER BY revision DESC)) f"
                  " WHERE (place > ?2 OR bytes > ?3) AND (latest = 0 OR hash = '' AND NOT EXISTS"
                  " (SELECT 1 FROM draft_files WHERE draft = ?1 AND path = f.path AND latest = 0))"
                  " ORDER BY revision LIMIT 1",
                  VALUES(sql_int(id), sql_int(DRAFT_CHANGES_KEPT), sql_int(HISTORY_BYTES)));
}

static int64_t apply(Db *db, int64_t id, const DraftChange *change, const Latest *old)
{
    Latest new = { .began = change->time };
    if (change->bytes) {
        packs_keep_content(db, *change->bytes, new.hash);
        new.size = (int64_t)change->bytes->size;
    }
    if (strcmp(new.hash, old->hash) == 0)
        return old->revision;
    bool absorbs = may_absorb(db, id, change, old, new.hash);
    new.began = absorbs ? old->began : new.began;
    new.revision = db_run(
        db,
        "UPDATE drafts SET revision = revision + 1, changed = ?2 WHERE id = ?1 RETURNING revision",
        VALUES(sql_int(id), sql_int(change->time)));
    db_run(db, "UPDATE draft_files SET latest = 0 WHERE draft = ?1 AND path = ?2 AND latest = 1",
           VALUES(sql_int(id), sql_text(change->path)));
    add_row(db, id, change, &new);
    if (absorbs)
        forget_row(db, id, old->revision);
    for (int64_t surplus; (surplus = find_surplus(db, id));)
        forget_row(db, id, surplus);
    return new.revision;
}

bool drafts_change(Db *db, const DraftRow *draft, const DraftChange *change, const Limits *limits,
                   int64_t *revision, Error *err)
{
    Latest old = find_latest(db, draft->id, change->path);
    bool exists = old.hash[0];
    if (change->base != DRAFT_ANY_BASE && change->base != (exists ? old.revision : 0)) {
        drafts_note_shown(db, draft->id);
        return fail(err, ERR_CONFLICT, "\"%.200s\" has been %s in another window.", change->path,
                    exists ? "changed" : "deleted");
    }
    if (!change->bytes && !exists)
        return fail(err, ERR_NOT_FOUND, "The draft has no file \"%.200s\".", change->path);
    if (!exists && !check_new_path(db, draft->id, change->path, limits, err))
        return false;
    if (change->bytes && !check_room(db, draft, &old, (int64_t)change->bytes->size, limits, err))
        return false;
    *revision = apply(db, draft->id, change, &old);
    return true;
}

void drafts_note_shown(Db *db, int64_t id)
{
    db_run(db, "UPDATE drafts SET shown = revision WHERE id = ?1 AND shown < revision",
           VALUES(sql_int(id)));
}

bool drafts_write_files(Db *db, int64_t id, DraftCursor *cursor, Buffer *out)
{
    Rows *rows = db_stream(
        db,
        "SELECT path, revision, size, hash = '', is_text,"
        " CASE WHEN is_text = 1 THEN (SELECT data FROM pack_contents WHERE hash = f.hash) END"
        " FROM draft_files f WHERE draft = ?1 AND path > ?2 AND latest = 1 AND +revision > ?3"
        " AND (hash <> '' OR ?3 >= 0) ORDER BY path",
        VALUES(sql_int(id), sql_text(cursor->after), sql_int(cursor->since)));
    char last[sizeof cursor->after] = "";
    for (size_t bytes = 0; bytes < PACK_PART_BYTES && db_next(rows);) {
        db_copy_text(rows, 0, last, sizeof last);
        writer_object(out, NULL);
        writer_text(out, "path", last);
        writer_int(out, "revision", db_int(rows, 1));
        writer_int(out, "size", db_int(rows, 2));
        writer_flag(out, "deleted", db_int(rows, 3));
        if (db_int(rows, 4) && out->size < LIST_BYTES_MAX)
            writer_text(out, "text", db_text(rows, 5));
        writer_end(out);
        bytes += (size_t)(db_int(rows, 4) * db_int(rows, 2)) + PACK_ROW_BYTES;
    }
    memcpy(cursor->after, last, sizeof last);
    return last[0];
}

void drafts_write_history(Db *db, int64_t id, Buffer *out)
{
    Rows *rows = db_query(db,
                          "SELECT path, revision, time, hash = '' FROM draft_files"
                          " WHERE draft = ?1 AND revision > 0 ORDER BY revision DESC LIMIT ?2",
                          VALUES(sql_int(id), sql_int(DRAFT_CHANGES_KEPT)));
    while (db_next(rows)) {
        writer_object(out, NULL);
        writer_text(out, "path", db_text(rows, 0));
        writer_int(out, "revision", db_int(rows, 1));
        writer_int(out, "time", db_int(rows, 2));
        writer_bool(out, "deleted", db_int(rows, 3));
        writer_end(out);
    }
}
