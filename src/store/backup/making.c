/* A backup is put together in a hidden folder beside its place, and then renamed into it. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "store/backup/backup.h"
#include "store/backup/sqlite_copy.h"
#include "store/data_folder.h"
#include "store/pictures.h"

typedef struct {
    const SiteFiles *site;
    BackupProgress *progress;
    BackupSummary *summary;
    const char *workplace;
    Archive *archive;
    Buffer path; /* on the disk */
    Buffer name; /* in the backup */
} Making;

static const char *join(Buffer *path, const char *folder, const char *name)
{
    buffer_clear(path);
    buffer_printf(path, "%s/%s", folder, name);
    return buffer_text(path);
}

static bool refuse_reading(const char *path, Error *err)
{
    return fail(err, ERR_UNAVAILABLE, "cannot read %s: %s", path, strerror(errno));
}

/* A file that has gone since it was listed is left out. */
static bool add_file(Making *making, const char *path, const char *name, int64_t *count, Error *err)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno == ENOENT || refuse_reading(path, err);
    bool ok = archive_add(making->archive, name, fd, making->progress, err);
    close(fd);
    ++*count;
    return ok;
}

/* The server makes only plain files, and a link could lead root to somebody else's. */
static bool is_picture(DIR *listing, const char *name)
{
    char read[PICTURE_NAME_SIZE];
    struct stat facts;
    return pictures_read_name(slice_of(name), read) && strcmp(read, name) == 0 &&
           fstatat(dirfd(listing), name, &facts, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISREG(facts.st_mode);
}

static bool add_listed_pictures(Making *making, DIR *listing, const char *folder, Error *err)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry)
            return errno == 0 || refuse_reading(folder, err);
        const char *name = join(&making->name, BACKUP_PICTURES, entry->d_name);
        if (!archive_has(making->archive, name) && is_picture(listing, entry->d_name) &&
            !add_file(making, join(&making->path, folder, entry->d_name), name,
                      &making->summary->pictures, err))
            return false;
    }
}

static bool add_new_pictures(Making *making, Error *err)
{
    Buffer path = { 0 };
    const char *folder = join(&path, making->site->data, BACKUP_PICTURES);
    DIR *listing = opendir(folder);
    bool ok =
        listing ? add_listed_pictures(making, listing, folder, err) : refuse_reading(folder, err);
    if (listing)
        closedir(listing);
    buffer_free(&path);
    return ok;
}

/* A picture is on disk before the database names it, and is deleted only after that stops. So
 * taking them both before and after the database's moment misses none that it names. */
static bool add_database_and_pictures(Making *making, Error *err)
{
    Buffer path = { 0 };
    const char *copy = join(&path, making->workplace, DATABASE_FILE);
    ArchiveLabel *label = &making->summary->label;
    int64_t copies = 0;
    bool ok = add_new_pictures(making, err);
    strftime(label->made, sizeof label->made, "%Y-%m-%dT%H:%M:%SZ",
             gmtime(&(time_t){ time(NULL) }));
    ok = ok &&
         sqlite_copy(making->site->database, copy, making->progress, &label->database_version,
                     err) &&
         add_new_pictures(making, err) && add_file(making, copy, DATABASE_FILE, &copies, err) &&
         (copies == 1 || refuse_reading(copy, err));
    unlink(copy);
    buffer_free(&path);
    return ok;
}

/* As for the server, names that begin with a dot are no part of a game, and only the folder's own
 * entries may be links. */
static bool add_game_entry(Making *making, FTS *tree, FTSENT *entry, size_t root_size, Error *err)
{
    errno = entry->fts_errno;
    if (entry->fts_level > 0 && entry->fts_name[0] == '.')
        return fts_set(tree, entry, FTS_SKIP) == 0;
    if (entry->fts_info == FTS_SL && entry->fts_level == 1)
        return fts_set(tree, entry, FTS_FOLLOW) == 0;
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
        return (errno == ENOENT && entry->fts_level > 0) || refuse_reading(entry->fts_path, err);
    return entry->fts_info != FTS_F ||
           add_file(making, entry->fts_path,
                    join(&making->name, BACKUP_GAMES, entry->fts_path + root_size + 1),
                    &making->summary->game_files, err);
}

static bool add_games(Making *making, Error *err)
{
    /* With this ending the root is a folder or an error, whether or not it is a link. */
    char *root = memory_copy_text(join(&making->path, making->site->games, "."));
    FTS *tree = fts_open((char *[]){ root, NULL }, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    bool ok = tree || refuse_reading(root, err);
    for (FTSENT *entry; ok && (entry = fts_read(tree));)
        ok = add_game_entry(making, tree, entry, strlen(root), err);
    if (tree)
        fts_close(tree);
    free(root);
    return ok;
}

static bool write_draft(Making *making, const char *draft, Error *err)
{
    making->archive = archive_create(draft, err);
    bool ok = making->archive && (!making->site->games || add_games(making, err)) &&
              add_database_and_pictures(making, err) &&
              archive_finish(making->archive, &making->summary->label, err);
    making->summary->bytes = ok ? archive_bytes(making->archive) : 0;
    archive_close(making->archive);
    return ok;
}

static bool write_and_place(Making *making, const char *file, Error *err)
{
    Buffer path = { 0 };
    const char *draft = join(&path, making->workplace, "backup");
    bool ok = write_draft(making, draft, err) &&
              (chmod(draft, 0600) == 0 || files_refuse_writing(file, err)) &&
              data_folder_put_in_place(draft, file, err);
    buffer_free(&path);
    return ok;
}

/* An empty file, as mktemp makes, has nothing to lose. */
static bool may_replace(const char *file, Error *err)
{
    struct stat facts;
    return lstat(file, &facts) != 0 ||
           (S_ISREG(facts.st_mode) && (facts.st_size == 0 || archive_is_at(file))) ||
           fail(err, ERR_CONFLICT, "%s is there already, and is not a backup", file);
}

bool backup_make(const SiteFiles *site, const char *file, BackupProgress *progress,
                 BackupSummary *summary, Error *err)
{
    *summary = (BackupSummary){ .label = { .release = TOYBOX_VERSION } };
    if (access(site->database, R_OK) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read the database %s: %s", site->database,
                    strerror(errno));
    const char *slash = strrchr(file, '/');
    Buffer pattern = { 0 };
    buffer_add(&pattern, file, slash ? (size_t)(slash + 1 - file) : 0);
    buffer_add_text(&pattern, ".toybox-backup-XXXXXX");
    buffer_text(&pattern);
    bool ok = may_replace(file, err) && (mkdtemp(pattern.data) || files_refuse_writing(file, err));
    if (ok) {
        Making making = { site, progress, summary, .workplace = pattern.data };
        ok = write_and_place(&making, file, err);
        files_remove_tree(making.workplace);
        buffer_free(&making.path);
        buffer_free(&making.name);
    }
    buffer_free(&pattern);
    return ok;
}
