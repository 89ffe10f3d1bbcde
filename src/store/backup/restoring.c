/* A backup is read twice: to check it, and then to write it out beside the places where it belongs.
 * Only when all of that is on disk is anything renamed. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "store/backup/backup.h"
#include "store/data_folder.h"
#include "store/migrations.h"
#include "store/pictures.h"

#define STAGED ".restoring"

/* In the order that they are put in place: with its database, a folder is a site. */
typedef enum { SHELF_PICTURES, SHELF_GAMES, SHELF_DATABASE, SHELVES } Shelf;

typedef struct {
    const char *file;
    Archive *archive;
    BackupProgress *progress;
    BackupSummary *summary;
    int64_t files[SHELVES];
    int64_t bytes_read;
    char *places[SHELVES];
    int fd; /* of the file being written, or -1 */
    Buffer path;
    Buffer other_path;
} Restoring;

static const char *spell(Buffer *path, const char *start, const char *middle, const char *end)
{
    buffer_clear(path);
    buffer_printf(path, "%s%s%s", start, middle, end);
    return buffer_text(path);
}

static bool is_picture(const char *name)
{
    char read[PICTURE_NAME_SIZE];
    return pictures_read_name(slice_of(name), read) && strcmp(read, name) == 0;
}

/* Returns SHELVES for a name that no backup has. `rest` is what follows the shelf's own name. */
static Shelf shelf_of(const char *name, const char **rest)
{
    *rest = name + strcspn(name, "/");
    if (strcmp(name, DATABASE_FILE) == 0)
        return SHELF_DATABASE;
    if (text_starts_with(name, BACKUP_PICTURES "/") && is_picture(*rest + 1))
        return SHELF_PICTURES;
    bool stays_inside = !strstr(name, "/.") && !strstr(name, "//") && !text_ends_with(name, "/");
    return text_starts_with(name, BACKUP_GAMES "/") && stays_inside ? SHELF_GAMES : SHELVES;
}

static bool refuse_name(const Restoring *restoring, Error *err)
{
    return fail(err, ERR_INVALID, "the backup %s is damaged: it names a file outside a site",
                restoring->file);
}

static bool advance(Restoring *restoring, const char *doing, const ArchivePart *part, Error *err)
{
    restoring->bytes_read += (int64_t)part->bytes.size;
    return restoring->progress(doing, restoring->bytes_read, restoring->summary->bytes, err);
}

static bool check_part(void *context, const ArchivePart *part, Error *err)
{
    Restoring *restoring = context;
    const char *rest = NULL;
    Shelf shelf = shelf_of(part->path, &rest);
    if (shelf == SHELVES)
        return refuse_name(restoring, err);
    restoring->files[shelf] += part->is_first;
    return advance(restoring, "Checking the backup", part, err);
}

static bool check_version(const Restoring *restoring, Error *err)
{
    int64_t version = restoring->summary->label.database_version;
    int64_t known = 0;
    while (migrations[known])
        known++;
    return version <= known ||
           fail(err, ERR_INVALID,
                "the backup %s is from a newer release of Toybox (its database's version is "
                "%" PRId64 ", and this release knows up to %" PRId64 "); upgrade to restore it",
                restoring->file, version, known);
}

static bool open_and_check(Restoring *restoring, Error *err)
{
    BackupSummary *summary = restoring->summary;
    *summary = (BackupSummary){ 0 };
    restoring->archive = archive_open(restoring->file, &summary->label, err);
    if (!restoring->archive)
        return false;
    summary->bytes = archive_bytes(restoring->archive);
    if (!check_version(restoring, err) ||
        !archive_read(restoring->archive, check_part, restoring, err))
        return false;
    summary->pictures = restoring->files[SHELF_PICTURES];
    summary->game_files = restoring->files[SHELF_GAMES];
    return restoring->files[SHELF_DATABASE] == 1 ||
           fail(err, ERR_INVALID, "the backup %s is damaged: it has no database", restoring->file);
}

bool backup_check(const char *file, BackupProgress *progress, BackupSummary *summary, Error *err)
{
    Restoring restoring = { file, .progress = progress, .summary = summary };
    bool ok = open_and_check(&restoring, err);
    archive_close(restoring.archive);
    return ok;
}

static bool close_file(Restoring *restoring, Error *err)
{
    int fd = restoring->fd;
    restoring->fd = -1;
    return fd < 0 || close(fd) == 0 || files_refuse_writing(buffer_text(&restoring->path), err);
}

static bool begin_file(Restoring *restoring, const char *name, Error *err)
{
    const char *rest = NULL;
    Shelf shelf = shelf_of(name, &rest);
    if (shelf == SHELVES) /* it has changed since it was checked */
        return refuse_name(restoring, err);
    const char *path = spell(&restoring->path, restoring->places[shelf], STAGED, rest);
    if (shelf == SHELF_GAMES)
        files_make_folders_above(path);
    restoring->fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return restoring->fd >= 0 || files_refuse_writing(path, err);
}

static bool write_part(void *context, const ArchivePart *part, Error *err)
{
    Restoring *restoring = context;
    if (part->is_first && !(close_file(restoring, err) && begin_file(restoring, part->path, err)))
        return false;
    return (files_write(restoring->fd, part->bytes) ||
            files_refuse_writing(buffer_text(&restoring->path), err)) &&
           advance(restoring, "Restoring", part, err);
}

static const char *staged(Restoring *restoring, Shelf shelf)
{
    return spell(&restoring->path, restoring->places[shelf], STAGED, "");
}

static void clear_staged(Restoring *restoring)
{
    for (Shelf shelf = 0; shelf < SHELVES; shelf++)
        files_remove_tree(staged(restoring, shelf));
}

/* One sync of the whole disk is far quicker than one for each of many pictures. */
static bool sync_disk_of(const char *path, Error *err)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool ok = (fd >= 0 && syncfs(fd) == 0) || files_refuse_writing(path, err);
    if (fd >= 0)
        close(fd);
    return ok;
}

static bool stage(Restoring *restoring, Error *err)
{
    const char *pictures = staged(restoring, SHELF_PICTURES);
    if (mkdir(pictures, 0700) != 0)
        return files_refuse_writing(pictures, err);
    restoring->bytes_read = 0;
    Error closing;
    bool ok = archive_read(restoring->archive, write_part, restoring, err);
    return close_file(restoring, ok ? err : &closing) && ok &&
           sync_disk_of(staged(restoring, SHELF_PICTURES), err) &&
           sync_disk_of(staged(restoring, SHELF_DATABASE), err);
}

/* A database's side files keep their endings, so that it still opens under its new name. */
static bool set_aside(Restoring *restoring, const char *place, const char *mark, Error *err)
{
    static const char *const endings[] = { "", "-wal", "-shm", "-journal" };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *from = spell(&restoring->path, place, "", endings[i]);
        const char *to = spell(&restoring->other_path, place, mark, endings[i]);
        if (rename(from, to) == 0)
            text_copy(restoring->summary->set_aside, sizeof restoring->summary->set_aside, mark);
        else if (errno != ENOENT)
            return fail(err, ERR_UNAVAILABLE, "cannot move %s aside: %s", from, strerror(errno));
    }
    return true;
}

static bool put_in_place(Restoring *restoring, Error *err)
{
    Buffer mark = { 0 };
    buffer_printf(&mark, ".before-restore-%lld-%d", (long long)time(NULL), (int)getpid());
    bool ok = true;
    for (Shelf shelf = 0; ok && shelf < SHELVES; shelf++) {
        const char *place = restoring->places[shelf];
        if (shelf == SHELF_GAMES && restoring->files[shelf] == 0)
            continue;
        ok = set_aside(restoring, place, buffer_text(&mark), err) &&
             ((rename(staged(restoring, shelf), place) == 0 && data_folder_sync_above(place)) ||
              files_refuse_writing(place, err));
    }
    buffer_free(&mark);
    return ok;
}

static int is_content(const struct dirent *entry)
{
    static const char *const harmless[] = { ".", "..", LOCK_FILE, "lost+found" };
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        if (strcmp(entry->d_name, harmless[i]) == 0)
            return false;
    }
    return !text_ends_with(entry->d_name, STAGED);
}

static bool check_empty(const SiteFiles *site, Error *err)
{
    struct dirent **entries = NULL;
    int count = scandir(site->data, &entries, is_content, NULL);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    const char *way_on = "--force renames what is in the way, and deletes nothing";
    if (count != 0)
        return fail(err, ERR_CONFLICT, "the data folder %s is not empty; %s", site->data, way_on);
    return access(site->database, F_OK) != 0 ||
           fail(err, ERR_CONFLICT, "%s is there already; %s", site->database, way_on);
}

static bool restore_into(Restoring *restoring, const SiteFiles *site, Error *err)
{
    char **places = restoring->places;
    places[SHELF_PICTURES] =
        memory_copy_text(spell(&restoring->path, site->data, "/", BACKUP_PICTURES));
    places[SHELF_GAMES] = memory_copy_text(spell(&restoring->path, site->data, "/", BACKUP_GAMES));
    places[SHELF_DATABASE] = memory_copy_text(site->database);
    clear_staged(restoring);
    bool ok = stage(restoring, err) && put_in_place(restoring, err);
    clear_staged(restoring);
    for (Shelf shelf = 0; shelf < SHELVES; shelf++)
        free(places[shelf]);
    buffer_free(&restoring->path);
    buffer_free(&restoring->other_path);
    return ok;
}

bool backup_restore(const char *file, const SiteFiles *site, bool displaces,
                    BackupProgress *progress, BackupSummary *summary, Error *err)
{
    Restoring restoring = { file, .progress = progress, .summary = summary, .fd = -1 };
    /* The backup is opened first, since it may be for root alone. */
    bool ok = open_and_check(&restoring, err) && data_folder_become_owner(site->data, err);
    int lock = ok ? data_folder_claim(site->data, err) : -1;
    ok = lock >= 0 && (displaces || check_empty(site, err)) && restore_into(&restoring, site, err);
    if (lock >= 0)
        close(lock);
    archive_close(restoring.archive);
    return ok;
}
