#include "store/picture_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/files.h"
#include "base/logbook.h"
#include "base/text.h"

enum { DISK_RESERVE_BYTES = 128 << 20 };

typedef struct {
    char text[33];
} ScratchName;

static int open_folder(int parent, const char *name)
{
    mkdirat(parent, name, 0700);
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static void empty_folder(int folder)
{
    DIR *listing = fdopendir(fcntl(folder, F_DUPFD_CLOEXEC, 0));
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        unlinkat(folder, entry->d_name, 0);
    closedir(listing);
}

bool picture_folder_open(PictureFolder *folder, const char *data, Error *err)
{
    int parent = open_folder(AT_FDCWD, data);
    folder->vault = NULL;
    folder->pictures = open_folder(parent, "pictures");
    /* Inside, so that a rename works even when the pictures have a disk of their own. */
    folder->scratch = folder->pictures < 0 ? -1 : open_folder(folder->pictures, "scratch");
    bool ok = folder->scratch >= 0 && fsync(parent) == 0;
    if (ok)
        empty_folder(folder->scratch);
    else
        error_set(err, ERR_UNAVAILABLE, "cannot use the folder %s/pictures: %s", data,
                  strerror(errno));
    close(parent);
    return ok;
}

bool picture_folder_share(PictureFolder *folder, const char *database, Error *err)
{
    if (!database || !db_is_postgres_url(database))
        return true;
    folder->vault = picture_vault_open(database, err);
    return folder->vault != NULL;
}

void picture_folder_close(PictureFolder *folder)
{
    picture_vault_close(folder->vault);
    close(folder->pictures);
    close(folder->scratch);
}

bool picture_folder_has_cached(const PictureFolder *folder, const char *name)
{
    return faccessat(folder->pictures, name, F_OK, 0) == 0;
}

bool picture_folder_has(const PictureFolder *folder, const char *name)
{
    /* A file may stay in the cache after another node has cleared it out. */
    return folder->vault ? picture_vault_read(folder->vault, name, NULL)
                         : picture_folder_has_cached(folder, name);
}

int picture_folder_read_cached(const PictureFolder *folder, const char *name, size_t *size)
{
    struct stat facts;
    int fd = files_open_regular(folder->pictures, name, &facts);
    *size = fd < 0 ? 0 : (size_t)facts.st_size;
    return fd;
}

int picture_folder_read(const PictureFolder *folder, const char *name, size_t *size)
{
    Error err;
    picture_folder_cache(folder, name, &err);
    return picture_folder_read_cached(folder, name, size);
}

bool picture_folder_refuse(Error *err)
{
    const char *cause = strerror(errno);
    logbook_note(LEVEL_ERROR, "pictures_unwritable", NOTE_TEXT("cause", cause));
    return fail(err, ERR_UNAVAILABLE, "The server cannot write to its disk: %s.", cause);
}

bool picture_folder_has_room(const PictureFolder *folder, int64_t bytes, Error *err)
{
    struct statvfs disk;
    /* Some file systems do not say how large they are. */
    return fstatvfs(folder->pictures, &disk) != 0 || disk.f_blocks == 0 ||
           disk.f_bavail * disk.f_frsize >= (uint64_t)bytes + DISK_RESERVE_BYTES ||
           fail(err, ERR_UNAVAILABLE, "The server's disk is nearly full.");
}

static int create_scratch(const PictureFolder *folder, ScratchName *name)
{
    uint8_t chance[sizeof name->text / 2];
    randombytes_buf(chance, sizeof chance);
    sodium_bin2hex(name->text, sizeof name->text, chance, sizeof chance);
    return openat(folder->scratch, name->text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

int picture_folder_scratch(const PictureFolder *folder, Error *err)
{
    ScratchName name;
    int fd = create_scratch(folder, &name);
    if (fd < 0)
        picture_folder_refuse(err);
    else
        unlinkat(folder->scratch, name.text, 0);
    return fd;
}

typedef struct {
    ScratchName scratch;
    const char *name;
} Staged;

/* Only starts the writing out, so that a board's many tiles share their waits for the disk. */
static bool stage(const PictureFolder *folder, Slice bytes, ScratchName *name)
{
    int fd = create_scratch(folder, name);
    if (fd < 0)
        return false;
    bool ok = files_write(fd, bytes);
    if (ok)
        sync_file_range(fd, 0, 0, SYNC_FILE_RANGE_WRITE);
    return close(fd) == 0 && ok;
}

static bool sync_staged(const PictureFolder *folder, const Staged *staged)
{
    int fd = openat(folder->scratch, staged->scratch.text, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool ok = fsync(fd) == 0;
    return close(fd) == 0 && ok;
}

static bool add_files(const PictureFolder *folder, const Pictures *pictures, Error *err)
{
    Staged *staged = memory_new(pictures->count * sizeof *staged);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < pictures->count; i++) {
        const Picture *picture = &pictures->items[i];
        /* One that is there already gets a new time, which picture_folder_remove looks at. */
        if (utimensat(folder->pictures, picture->name, NULL, 0) == 0)
            continue;
        staged[count].name = picture->name;
        ok = stage(folder, picture->bytes, &staged[count++].scratch);
    }
    for (size_t i = 0; ok && i < count; i++)
        ok = sync_staged(folder, &staged[i]);
    for (size_t i = 0; ok && i < count; i++)
        ok = !renameat(folder->scratch, staged[i].scratch.text, folder->pictures, staged[i].name);
    ok = (ok && fsync(folder->pictures) == 0) || picture_folder_refuse(err);
    for (size_t i = 0; !ok && i < count; i++)
        unlinkat(folder->scratch, staged[i].scratch.text, 0);
    free(staged);
    return ok;
}

bool picture_folder_add(const PictureFolder *folder, const Pictures *pictures, Error *err)
{
    return (!folder->vault || picture_vault_add(folder->vault, pictures, err)) &&
           add_files(folder, pictures, err);
}

bool picture_folder_cache(const PictureFolder *folder, const char *name, Error *err)
{
    if (!folder->vault || picture_folder_has_cached(folder, name))
        return true;
    Buffer bytes = { 0 };
    bool found = picture_vault_read(folder->vault, name, &bytes);
    Picture picture = { .bytes = buffer_slice(&bytes) };
    text_copy(picture.name, sizeof picture.name, name);
    bool ok = !found || add_files(folder, &(Pictures){ &picture, 1 }, err);
    buffer_free(&bytes);
    return ok;
}

/* It is moved away before its time is read. Whoever adds it later then finds it missing. */
void picture_folder_remove(const PictureFolder *folder, const char *name, int64_t unless_since)
{
    struct stat facts;
    if (renameat(folder->pictures, name, folder->scratch, name) != 0)
        return;
    if (fstatat(folder->scratch, name, &facts, 0) == 0 &&
        facts.st_mtim.tv_sec * 1000 + facts.st_mtim.tv_nsec / 1000000 < unless_since) {
        unlinkat(folder->scratch, name, 0);
        return;
    }
    renameat(folder->scratch, name, folder->pictures, name);
    fsync(folder->pictures);
}
