#include "store/packs.h"

#include <sodium.h>

#include "store/drafts.h"
#include "store/unused_pictures.h"

/* A draft's test tables come and go by the dozen, so one that is closed keeps no version. */
#define KEEPS_VERSIONS "NOT (t.closed = 1 AND " IS_DRAFT("t.pack") ")"

#define SELECT_FILES                                                                               \
    "SELECT f.path, coalesce(c.data, f.data) FROM pack_files f"                                    \
    " LEFT JOIN pack_contents c ON c.hash = f.hash WHERE f.version = ?1"

static void hash_bytes(Slice bytes, char text[PACK_HASH_SIZE])
{
    uint8_t hash[PACK_HASH_SIZE / 2];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)bytes.data, bytes.size, NULL, 0);
    sodium_bin2hex(text, PACK_HASH_SIZE, hash, sizeof hash);
}

void packs_keep_content(Db *db, Slice bytes, char hash[PACK_HASH_SIZE])
{
    hash_bytes(bytes, hash);
    unused_pictures_spare(db, bytes);
    if (!db_run(db, "SELECT 1 FROM pack_contents WHERE hash = ?1", VALUES(sql_text(hash))))
        db_run(db, "INSERT INTO pack_contents VALUES (?1, ?2)",
               VALUES(sql_text(hash), sql_blob(bytes)));
}

void packs_release_content(Db *db, const char *hash)
{
    db_run(db,
           "DELETE FROM pack_contents WHERE hash = ?1"
           " AND NOT EXISTS (SELECT 1 FROM pack_files WHERE hash = ?1)"
           " AND NOT EXISTS (SELECT 1 FROM draft_files WHERE hash = ?1)",
           VALUES(sql_text(hash)));
}

static void keep_file(Db *db, const char *version, const PackFile *file)
{
    char hash[PACK_HASH_SIZE];
    packs_keep_content(db, (Slice){ file->data, file->size }, hash);
    db_run(db,
           "INSERT INTO pack_files VALUES (?1, ?2, ?4, ?3)"
           " ON CONFLICT (version, path) DO UPDATE SET data = ?4, hash = ?3",
           VALUES(sql_text(version), sql_text(file->path), sql_text(hash), sql_blob(slice_of(""))));
}

bool packs_is_kept(Db *db, const char *id, const char *version, bool only_main)
{
    return db_run(
        db, "SELECT whole FROM pack_versions WHERE version = ?1 AND pack = ?2 AND was_main >= ?3",
        VALUES(sql_text(version), sql_text(id), sql_int(only_main)));
}

bool packs_is_shown_to(Db *db, const char *version, int64_t account)
{
    return db_run(
        db,
        "SELECT 1 FROM pack_versions v WHERE version = ?1"
        " AND (NOT " IS_DRAFT(
            "pack") " OR pack IN (SELECT '" DRAFT_PREFIX "' || id FROM drafts WHERE owner = ?2)"
                    " OR ?1 IN (SELECT version FROM publications)"
                    " OR EXISTS (SELECT 1 FROM members JOIN tables t ON t.id = table_id"
                    " WHERE account = ?2 AND role IN ('player', 'observer') AND closed = 0"
                    " AND (t.pack = v.pack OR t.version = ?1))) LIMIT 1",
        VALUES(sql_text(version), sql_int(account)));
}

size_t packs_keep_part(Db *db, const Pack *pack, size_t from)
{
    if (packs_is_kept(db, pack->id, pack->version, false))
        return pack->files.count;
    for (size_t bytes = 0; from < pack->files.count && bytes < PACK_PART_BYTES; from++) {
        keep_file(db, pack->version, &pack->files.items[from]);
        bytes += pack->files.items[from].size + PACK_ROW_BYTES;
    }
    db_run(db,
           "INSERT INTO pack_versions VALUES (?1, ?2, ?3, 0)"
           " ON CONFLICT (version, pack) DO UPDATE SET whole = ?3",
           VALUES(sql_text(pack->version), sql_text(pack->id), sql_int(from == pack->files.count)));
    return from;
}

bool packs_read_part(Db *db, const char *version, Pack *pack)
{
    size_t had = pack->files.count;
    const char *last = had > 0 ? pack->files.items[had - 1].path : "";
    Rows *rows = db_stream(db, SELECT_FILES " AND f.path > ?2 ORDER BY f.path",
                           VALUES(sql_text(version), sql_text(last)));
    for (size_t bytes = 0; bytes < PACK_PART_BYTES && db_next(rows);) {
        pack_add(pack, db_text(rows, 0), db_slice(rows, 1));
        bytes += db_slice(rows, 1).size + PACK_ROW_BYTES;
    }
    return pack->files.count > had;
}

bool packs_read_file(Db *db, const char *version, const char *path, char hash[PACK_HASH_SIZE],
                     Buffer *data)
{
    Values key = VALUES(sql_text(version), sql_text(path));
    Rows *rows = db_query(db, "SELECT hash FROM pack_files WHERE version = ?1 AND path = ?2", key);
    if (!db_next(rows))
        return false;
    db_copy_text(rows, 0, hash, PACK_HASH_SIZE);
    if (hash[0] && !data)
        return true;
    rows = db_query(db, SELECT_FILES " AND f.path = ?2", key);
    if (!db_next(rows))
        return false;
    if (!hash[0])
        hash_bytes(db_slice(rows, 1), hash);
    if (data)
        buffer_add_slice(data, db_slice(rows, 1));
    return true;
}

#define SELECT_UNUSED                                                                              \
    "SELECT version FROM pack_versions v"                                                          \
    " WHERE version NOT IN (SELECT value FROM json_each(?1))"                                      \
    " AND version NOT IN (SELECT version FROM pack_editions)"                                      \
    " AND version NOT IN (SELECT version FROM publications)"                                       \
    " AND version NOT IN (SELECT version FROM lab_versions)"                                       \
    " AND NOT EXISTS (SELECT 1 FROM tables t WHERE version = v.version"                            \
    " AND " KEEPS_VERSIONS ")"                                                                     \
    " AND NOT EXISTS (SELECT 1 FROM table_moves JOIN tables t ON t.id = table_id"                  \
    " WHERE earlier = v.version AND " KEEPS_VERSIONS ")"                                           \
    " AND NOT EXISTS (SELECT 1 FROM saves s JOIN tables t ON t.id = s.table_id"                    \
    " WHERE s.version = v.version AND " KEEPS_VERSIONS ")"

bool packs_collect_one(Db *db, Slice spared)
{
    const char *find =
        db_either(db, SELECT_UNUSED " LIMIT 1",
                  SELECT_UNUSED " AND version NOT IN (SELECT version FROM node_versions) LIMIT 1");
    Rows *rows = db_query(db, find, VALUES(sql_slice(spared)));
    if (!db_next(rows))
        return false;
    char version[PACK_VERSION_SIZE];
    db_copy_text(rows, 0, version, sizeof version);
    Values key = VALUES(sql_text(version));
    db_run(db,
           "DELETE FROM pack_contents WHERE hash IN (SELECT hash FROM pack_files f"
           " WHERE version = ?1 AND NOT EXISTS"
           " (SELECT 1 FROM pack_files WHERE hash = f.hash AND version <> ?1)"
           " AND NOT EXISTS (SELECT 1 FROM draft_files WHERE hash = f.hash))",
           key);
    db_run(db, "DELETE FROM pack_files WHERE version = ?1", key);
    db_run(db, "DELETE FROM pack_versions WHERE version = ?1", key);
    return true;
}
