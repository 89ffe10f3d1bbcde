#include "store/backup/archive.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sodium.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

/* Where SQLite's header has the two numbers that SCHEMA sets. */
enum {
    FORMAT_AT = 60,
    APPLICATION_AT = 68,
    HEADER_BYTES = 72,
};

enum { DIGEST_TEXT_SIZE = 2 * crypto_generichash_BYTES + 1 };

#define APPLICATION "ToyB"

static const char SCHEMA[] =
    "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;"
    "PRAGMA application_id = 0x546f7942; PRAGMA user_version = 1;"
    "CREATE TABLE label (made TEXT, release TEXT, database_version INTEGER, bytes INTEGER,"
    " digest TEXT);"
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, path TEXT, start INTEGER, bytes BLOB,"
    " UNIQUE (path, start))";

struct Archive {
    const char *path;
    sqlite3 *connection;
    sqlite3_stmt *adding;
    sqlite3_stmt *finding;
    Buffer part;
    int64_t bytes;
    ArchiveLabel label;
    char digest[DIGEST_TEXT_SIZE]; /* as the label has it */
    crypto_generichash_state *hash;
};

static void hash_number(Archive *archive, int64_t number)
{
    uint64_t bytes = htole64((uint64_t)number);
    crypto_generichash_update(archive->hash, (const uint8_t *)&bytes, sizeof bytes);
}

static void hash_slice(Archive *archive, Slice bytes)
{
    hash_number(archive, (int64_t)bytes.size);
    crypto_generichash_update(archive->hash, (const uint8_t *)bytes.data, bytes.size);
}

static void hash_part(Archive *archive, const char *path, int64_t start, Slice bytes)
{
    hash_slice(archive, slice_of(path));
    hash_number(archive, start);
    hash_slice(archive, bytes);
}

/* Leaves the hash ready for another reading. */
static void end_hash(Archive *archive, const ArchiveLabel *label, char digest[DIGEST_TEXT_SIZE])
{
    uint8_t bytes[crypto_generichash_BYTES];
    hash_slice(archive, slice_of(label->made));
    hash_slice(archive, slice_of(label->release));
    hash_number(archive, label->database_version);
    hash_number(archive, archive->bytes);
    crypto_generichash_final(archive->hash, bytes, sizeof bytes);
    crypto_generichash_init(archive->hash, NULL, 0, sizeof bytes);
    sodium_bin2hex(digest, DIGEST_TEXT_SIZE, bytes, sizeof bytes);
}

static Archive *archive_new(const char *path)
{
    Archive *archive = memory_new(sizeof *archive);
    archive->path = path;
    archive->hash = aligned_alloc(_Alignof(crypto_generichash_state), sizeof *archive->hash);
    crypto_generichash_init(archive->hash, NULL, 0, crypto_generichash_BYTES);
    return archive;
}

void archive_close(Archive *archive)
{
    if (!archive)
        return;
    sqlite3_finalize(archive->adding);
    sqlite3_finalize(archive->finding);
    sqlite3_close(archive->connection);
    buffer_free(&archive->part);
    free(archive->hash);
    free(archive);
}

int64_t archive_bytes(const Archive *archive)
{
    return archive->bytes;
}

static bool execute(const Archive *archive, const char *sql)
{
    return sqlite3_exec(archive->connection, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool prepare(const Archive *archive, const char *sql, sqlite3_stmt **statement)
{
    return sqlite3_prepare_v2(archive->connection, sql, -1, statement, NULL) == SQLITE_OK;
}

static bool refuse_writing(const Archive *archive, Error *err)
{
    return fail(err, ERR_UNAVAILABLE, "cannot write the backup: %s",
                sqlite3_errmsg(archive->connection));
}

Archive *archive_create(const char *path, Error *err)
{
    Archive *archive = archive_new(path);
    if (sqlite3_open(path, &archive->connection) == SQLITE_OK && execute(archive, SCHEMA) &&
        prepare(archive, "INSERT INTO parts VALUES (NULL, ?1, ?2, ?3)", &archive->adding) &&
        prepare(archive, "SELECT 1 FROM parts WHERE path = ?1", &archive->finding))
        return archive;
    refuse_writing(archive, err);
    archive_close(archive);
    return NULL;
}

bool archive_has(Archive *archive, const char *path)
{
    sqlite3_bind_text(archive->finding, 1, path, -1, SQLITE_STATIC);
    bool found = sqlite3_step(archive->finding) == SQLITE_ROW;
    sqlite3_reset(archive->finding);
    return found;
}

static bool add_part(Archive *archive, const char *path, int64_t start, Slice bytes, Error *err)
{
    hash_part(archive, path, start, bytes);
    archive->bytes += (int64_t)bytes.size;
    sqlite3_bind_text(archive->adding, 1, path, -1, SQLITE_STATIC);
    sqlite3_bind_int64(archive->adding, 2, start);
    sqlite3_bind_blob64(archive->adding, 3, bytes.data, bytes.size, SQLITE_STATIC);
    bool ok = sqlite3_step(archive->adding) == SQLITE_DONE || refuse_writing(archive, err);
    sqlite3_reset(archive->adding);
    return ok;
}

bool archive_add(Archive *archive, const char *path, int fd, BackupProgress *progress, Error *err)
{
    char *room = buffer_room(&archive->part, ARCHIVE_PART_BYTES);
    for (int64_t start = 0;;) {
        ssize_t size = read(fd, room, ARCHIVE_PART_BYTES);
        if (size < 0)
            return fail(err, ERR_UNAVAILABLE, "cannot read %s: %s", path, strerror(errno));
        bool is_part = size > 0 || start == 0; /* an empty file has one */
        if (is_part && (!add_part(archive, path, start, (Slice){ room, (size_t)size }, err) ||
                        !progress("Writing the backup", archive->bytes, 0, err)))
            return false;
        if (size == 0)
            return true;
        start += size;
    }
}

bool archive_finish(Archive *archive, const ArchiveLabel *label, Error *err)
{
    end_hash(archive, label, archive->digest);
    char *sql = sqlite3_mprintf("INSERT INTO label VALUES (%Q, %Q, %lld, %lld, %Q); COMMIT",
                                label->made, label->release, (long long)label->database_version,
                                (long long)archive->bytes, archive->digest);
    bool ok = (sql && execute(archive, sql)) || refuse_writing(archive, err);
    sqlite3_free(sql);
    return ok;
}

/* Before SQLite is shown the file, so that only a backup of a known format ever reaches it. */
static bool read_format(const char *path, uint32_t *format, Error *err)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || access(path, R_OK) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    char header[HEADER_BYTES] = "";
    int fd = S_ISREG(facts.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    bool is_whole = fd >= 0 && read(fd, header, sizeof header) == sizeof header;
    if (fd >= 0)
        close(fd);
    memcpy(format, header + FORMAT_AT, sizeof *format);
    *format = be32toh(*format);
    return (is_whole && memcmp(header + APPLICATION_AT, APPLICATION, strlen(APPLICATION)) == 0) ||
           fail(err, ERR_INVALID, "%s is not a backup made by 'toybox backup'", path);
}

bool archive_is_at(const char *path)
{
    uint32_t format = 0;
    Error err;
    return read_format(path, &format, &err);
}

static bool refuse_damaged(const Archive *archive, const char *how, Error *err)
{
    return fail(err, ERR_INVALID, "the backup %s is damaged: %s", archive->path, how);
}

static const char *text_at(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

/* A view in a table's place could run for ever. */
static bool connect_warily(Archive *archive)
{
    if (sqlite3_open_v2(archive->path, &archive->connection, SQLITE_OPEN_READONLY, NULL) != 0)
        return false;
    sqlite3_db_config(archive->connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_limit(archive->connection, SQLITE_LIMIT_LENGTH, 2 * ARCHIVE_PART_BYTES);
    return execute(archive, "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; BEGIN");
}

static bool read_label(Archive *archive, Error *err)
{
    sqlite3_stmt *row = NULL;
    ArchiveLabel *label = &archive->label;
    bool ok = connect_warily(archive) &&
              prepare(archive, "SELECT made, release, database_version, bytes, digest FROM label",
                      &row) &&
              sqlite3_step(row) == SQLITE_ROW;
    if (ok) {
        text_copy(label->made, sizeof label->made, text_at(row, 0));
        text_copy(label->release, sizeof label->release, text_at(row, 1));
        label->database_version = sqlite3_column_int64(row, 2);
        archive->bytes = sqlite3_column_int64(row, 3);
        text_copy(archive->digest, sizeof archive->digest, text_at(row, 4));
    } else {
        refuse_damaged(archive, sqlite3_errmsg(archive->connection), err);
    }
    sqlite3_finalize(row);
    return ok;
}

Archive *archive_open(const char *path, ArchiveLabel *label, Error *err)
{
    uint32_t format = 0;
    if (!read_format(path, &format, err))
        return NULL;
    if (format > ARCHIVE_FORMAT) {
        error_set(err, ERR_INVALID,
                  "the backup %s is from a newer release of Toybox (its format is %" PRIu32
                  ", and this release knows up to %d); upgrade to restore it",
                  path, format, ARCHIVE_FORMAT);
        return NULL;
    }
    Archive *archive = archive_new(path);
    if (!read_label(archive, err)) {
        archive_close(archive);
        return NULL;
    }
    *label = archive->label;
    return archive;
}

static ArchivePart take_part(Archive *archive, sqlite3_stmt *row)
{
    const char *bytes = sqlite3_column_blob(row, 2);
    int64_t start = sqlite3_column_int64(row, 1);
    ArchivePart part = { text_at(row, 0),
                         start == 0,
                         { bytes ? bytes : "", (size_t)sqlite3_column_bytes(row, 2) } };
    hash_part(archive, part.path, start, part.bytes);
    return part;
}

bool archive_read(Archive *archive, ArchiveVisitor *visit, void *context, Error *err)
{
    sqlite3_stmt *row = NULL;
    int result = SQLITE_ERROR;
    bool ok = true;
    prepare(archive, "SELECT path, start, bytes FROM parts ORDER BY id", &row);
    while (ok && row && (result = sqlite3_step(row)) == SQLITE_ROW) {
        ArchivePart part = take_part(archive, row);
        ok = visit(context, &part, err);
    }
    if (ok && result != SQLITE_DONE)
        ok = refuse_damaged(archive, sqlite3_errmsg(archive->connection), err);
    sqlite3_finalize(row);
    char digest[DIGEST_TEXT_SIZE];
    end_hash(archive, &archive->label, digest);
    return ok && (strcmp(digest, archive->digest) == 0 ||
                  refuse_damaged(archive, "its contents do not match its digest", err));
}
