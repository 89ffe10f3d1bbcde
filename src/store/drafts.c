#include "store/drafts.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#include "base/text.h"

#define SELECT_DRAFTS                                                                              \
    "SELECT id, owner, name, engine, changed, revision,"                                           \
    " (SELECT version FROM pack_editions WHERE pack = '" DRAFT_PREFIX "' || d.id),"                \
    " source_pack, source_name, git_url, git_branch, git_commit, git_folder"                       \
    " FROM drafts d WHERE whole = 1 AND owner = ?1"

void drafts_name_pack(int64_t draft, char id[DRAFT_ID_SIZE])
{
    snprintf(id, DRAFT_ID_SIZE, DRAFT_PREFIX "%" PRId64, draft);
}

int64_t drafts_number_in(const char *id)
{
    int64_t number = 0;
    if (!text_starts_with(id, DRAFT_PREFIX) || !text_to_int(id + strlen(DRAFT_PREFIX), &number))
        return 0;
    char proper[DRAFT_ID_SIZE];
    drafts_name_pack(number, proper);
    return number > 0 && strcmp(id, proper) == 0 ? number : 0;
}

static void read_row(Rows *rows, DraftRow *draft)
{
    DraftSource *source = &draft->source;
    int column = 0;
    draft->id = db_int(rows, column++);
    draft->owner = db_int(rows, column++);
    db_copy_text(rows, column++, draft->name, sizeof draft->name);
    db_copy_text(rows, column++, draft->engine, sizeof draft->engine);
    draft->changed = db_int(rows, column++);
    draft->revision = db_int(rows, column++);
    db_copy_text(rows, column++, draft->version, sizeof draft->version);
    db_copy_text(rows, column++, source->pack, sizeof source->pack);
    db_copy_text(rows, column++, source->name, sizeof source->name);
    db_copy_text(rows, column++, source->url, sizeof source->url);
    db_copy_text(rows, column++, source->branch, sizeof source->branch);
    db_copy_text(rows, column++, source->commit, sizeof source->commit);
    db_copy_text(rows, column, source->folder, sizeof source->folder);
}

bool drafts_find(Db *db, int64_t id, int64_t owner, DraftRow *draft)
{
    Rows *rows = db_query(db, SELECT_DRAFTS " AND id = ?2", VALUES(sql_int(owner), sql_int(id)));
    if (!db_next(rows))
        return false;
    read_row(rows, draft);
    return true;
}

void drafts_list(Db *db, int64_t owner, DraftRows *drafts)
{
    drafts->count = 0;
    Rows *rows = db_query(db, SELECT_DRAFTS " ORDER BY changed DESC", VALUES(sql_int(owner)));
    while (db_next(rows)) {
        DraftRow draft;
        read_row(rows, &draft);
        array_push(drafts, draft);
    }
}

bool drafts_have_bytes(Db *db, int64_t owner, int64_t more, const Limits *limits, Error *err)
{
    int64_t used = db_run(db,
                          "SELECT sum(base_bytes + (SELECT coalesce(sum(size), 0) FROM draft_files"
                          " WHERE draft = d.id AND revision > 0 AND latest = 1))"
                          " FROM drafts d WHERE owner = ?1",
                          VALUES(sql_int(owner)));
    return more <= 0 || used + more <= limits->draft_bytes ||
           fail(err, ERR_LIMIT,
                "There is no room for that: one person's drafts may take at most %" PRId64
                " bytes.",
                limits->draft_bytes);
}

bool drafts_allow_files(int64_t files, const Limits *limits, Error *err)
{
    return files <= limits->draft_files ||
           fail(err, ERR_LIMIT, "A draft may have at most %" PRId64 " files.", limits->draft_files);
}

bool drafts_have_room(Db *db, int64_t owner, int64_t base_bytes, const Limits *limits, Error *err)
{
    if (db_run(db, "SELECT count(*) FROM drafts WHERE owner = ?1", VALUES(sql_int(owner))) >=
        limits->drafts)
        return fail(err, ERR_LIMIT, "You can keep at most %" PRId64 " drafts. Delete one first.",
                    limits->drafts);
    return drafts_have_bytes(db, owner, base_bytes, limits, err);
}

static int64_t random_id(void)
{
    uint64_t chance;
    randombytes_buf(&chance, sizeof chance);
    return 1 + (int64_t)(chance & 0xffffffffff);
}

void drafts_add(Db *db, DraftRow *draft, int64_t base_bytes)
{
    const DraftSource *source = &draft->source;
    draft->id =
        db_run(db,
               "INSERT INTO drafts (id, owner, name, engine, changed, base_bytes, source_pack,"
               " source_name, git_url, git_branch, git_commit, git_folder)"
               " VALUES (?12, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)"
               " RETURNING id",
               VALUES(sql_int(draft->owner), sql_text(draft->name), sql_text(draft->engine),
                      sql_int(draft->changed), sql_int(base_bytes), sql_text(source->pack),
                      sql_text(source->name), sql_text(source->url), sql_text(source->branch),
                      sql_text(source->commit), sql_text(source->folder), sql_int(random_id())));
}

void drafts_rename(Db *db, int64_t id, const char *name)
{
    db_run(db, "UPDATE drafts SET name = ?2 WHERE id = ?1", VALUES(sql_int(id), sql_text(name)));
}

void drafts_set_engine(Store *store, int64_t id, const char *engine)
{
    store_write(store, "UPDATE drafts SET engine = ?2 WHERE id = ?1",
                VALUES(sql_int(id), sql_text(engine)));
}

void drafts_remove(Db *db, int64_t id)
{
    Values key = VALUES(sql_int(id));
    db_run(db,
           "DELETE FROM pack_contents WHERE hash IN (SELECT hash FROM draft_files f"
           " WHERE draft = ?1 AND NOT EXISTS (SELECT 1 FROM pack_files WHERE hash = f.hash)"
           " AND NOT EXISTS (SELECT 1 FROM draft_files WHERE hash = f.hash AND draft <> ?1))",
           key);
    db_run(db, "DELETE FROM draft_files WHERE draft = ?1", key);
    db_run(db, "DELETE FROM drafts WHERE id = ?1", key);

    char pack[DRAFT_ID_SIZE];
    drafts_name_pack(id, pack);
    Values named = VALUES(sql_text(pack));
    db_run(db, "DELETE FROM pack_editions WHERE pack = ?1", named);
    db_run(db, "DELETE FROM lab_versions WHERE pack = ?1", named);
    db_run(db, "DELETE FROM lab_games WHERE pack = ?1", named);
    db_run(db, "DELETE FROM shelves WHERE scope = ?1", named);
    for (int64_t table;
         (table = db_run(db, "SELECT id FROM tables WHERE pack = ?1 AND closed = 0", named));)
        tables_close(db, table);
}

void drafts_remove_unfinished(Db *db, int64_t begun_before)
{
    const char *find = "SELECT id FROM drafts WHERE whole = 0 AND changed < ?1";
    for (int64_t id; (id = db_run(db, find, VALUES(sql_int(begun_before))));)
        drafts_remove(db, id);
}
