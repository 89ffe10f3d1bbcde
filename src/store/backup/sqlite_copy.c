#include "store/backup/sqlite_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

#include "base/logbook.h"
#include "store/data_folder.h"

enum {
    PAGES_PER_STEP = 256,
    BUSY_MILLISECONDS = 5000,
};

typedef struct {
    const char *from;
    const char *to;
    sqlite3 *source;
    sqlite3 *copy;
    int64_t page_bytes;
    int64_t version;
} Copying;

static bool ask_number(sqlite3 *connection, const char *sql, int64_t *number)
{
    sqlite3_stmt *statement = NULL;
    bool ok = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL) == SQLITE_OK &&
              sqlite3_step(statement) == SQLITE_ROW;
    *number = ok ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return ok;
}

/* The transaction stays open, since otherwise each write by the server would restart the copy. */
static bool open_source(Copying *copying, Error *err)
{
    if (access(copying->from, R_OK) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read the database %s: %s", copying->from,
                    strerror(errno));
    int64_t application = 0;
    /* Opened for writing so that, with no server running, closing it tidies its side files away. */
    bool ok = sqlite3_open_v2(copying->from, &copying->source, SQLITE_OPEN_READWRITE, NULL) == 0 &&
              sqlite3_busy_timeout(copying->source, BUSY_MILLISECONDS) == SQLITE_OK &&
              sqlite3_exec(copying->source, "BEGIN", NULL, NULL, NULL) == SQLITE_OK &&
              ask_number(copying->source, "PRAGMA application_id", &application) &&
              ask_number(copying->source, "PRAGMA user_version", &copying->version) &&
              ask_number(copying->source, "PRAGMA page_size", &copying->page_bytes);
    if (!ok)
        return fail(err, ERR_UNAVAILABLE, "cannot read the database %s: %s", copying->from,
                    sqlite3_errmsg(copying->source));
    return application == SQLITE_APPLICATION_ID ||
           fail(err, ERR_INVALID, "%s is not a Toybox database", copying->from);
}

static bool refuse_copy(const Copying *copying, const char *cause, Error *err)
{
    return fail(err, ERR_UNAVAILABLE, "cannot copy the database to %s: %s", copying->to, cause);
}

static bool open_copy(Copying *copying, Error *err)
{
    int fd = open(copying->to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return refuse_copy(copying, strerror(errno), err);
    close(fd);
    const char *unguarded = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF";
    return (sqlite3_open_v2(copying->to, &copying->copy, SQLITE_OPEN_READWRITE, NULL) == 0 &&
            sqlite3_exec(copying->copy, unguarded, NULL, NULL, NULL) == SQLITE_OK) ||
           refuse_copy(copying, sqlite3_errmsg(copying->copy), err);
}

static bool copy_pages(const Copying *copying, BackupProgress *progress, Error *err)
{
    sqlite3_backup *backup = sqlite3_backup_init(copying->copy, "main", copying->source, "main");
    if (!backup)
        return refuse_copy(copying, sqlite3_errmsg(copying->copy), err);
    int result = SQLITE_OK;
    bool goes_on = true;
    while (goes_on && result == SQLITE_OK) {
        result = sqlite3_backup_step(backup, PAGES_PER_STEP);
        int64_t total = sqlite3_backup_pagecount(backup) * copying->page_bytes;
        int64_t left = sqlite3_backup_remaining(backup) * copying->page_bytes;
        goes_on = !progress || progress("Copying the database", total - left, total, err);
    }
    sqlite3_backup_finish(backup);
    return goes_on && (result == SQLITE_DONE || refuse_copy(copying, sqlite3_errstr(result), err));
}

bool sqlite_copy(const char *from, const char *to, BackupProgress *progress, int64_t *version,
                 Error *err)
{
    Copying copying = { from, to };
    bool ok = open_source(&copying, err) && open_copy(&copying, err) &&
              copy_pages(&copying, progress, err);
    sqlite3_close(copying.source);
    sqlite3_close(copying.copy);
    *version = copying.version;
    return ok;
}

bool sqlite_copy_before_migrating(const char *path, int64_t version, Error *err)
{
    Buffer kept = { 0 };
    Buffer draft = { 0 };
    buffer_printf(&kept, "%s.version-%" PRId64, path, version);
    buffer_printf(&draft, "%s.part", buffer_text(&kept));
    const char *from = buffer_text(&draft);
    const char *to = buffer_text(&kept);
    unlink(from);
    bool ok =
        sqlite_copy(path, from, NULL, &version, err) && data_folder_put_in_place(from, to, err);
    if (ok) {
        logbook_note(LEVEL_INFO, "migrating", NOTE_INT("from", version), NOTE_TEXT("copy", to));
    } else {
        unlink(from);
        error_set(err, err->code, "the database was not migrated, for want of a backup: %s",
                  err->message);
    }
    buffer_free(&kept);
    buffer_free(&draft);
    return ok;
}
