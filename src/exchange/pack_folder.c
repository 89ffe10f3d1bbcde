#include "exchange/pack_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "game/ruleset.h"

static bool refuse_writing(const char *folder, Error *err)
{
    return fail(err, ERR_INVALID, "cannot write %s: %s", folder, strerror(errno));
}

bool pack_folder_is_free(const char *folder, Error *err)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT || refuse_writing(folder, err);
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));)
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    return is_empty || fail(err, ERR_CONFLICT, "%s is not empty, and is left as it is", folder);
}

static bool write_files(const Pack *pack, const char *folder)
{
    Buffer path = { 0 };
    bool ok = true;
    for (size_t i = 0; ok && i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", folder, file->path);
        files_make_folders_above(buffer_text(&path));
        int fd = open(buffer_text(&path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        ok = fd >= 0 && files_write(fd, (Slice){ file->data, file->size });
        ok = fd >= 0 && close(fd) == 0 && ok;
    }
    buffer_free(&path);
    return ok;
}

/* Moves what was staged inside an empty folder up into it. The folder itself must stay: it may be
 * somebody's working directory, or a mount. The manifest goes last. */
static bool move_up(const char *staging, const char *folder)
{
    DIR *listing = opendir(staging);
    int to = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool ok = listing && to >= 0;
    for (const struct dirent *entry; ok && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (name[0] != '.' && strcmp(name, MANIFEST) != 0)
            ok = renameat(dirfd(listing), name, to, name) == 0;
    }
    ok = ok && renameat(dirfd(listing), MANIFEST, to, MANIFEST) == 0;
    if (listing)
        closedir(listing);
    if (to >= 0)
        close(to);
    return ok;
}

/* A hidden folder on the same disk: inside `folder` if that exists, and otherwise beside it. */
static void name_staging(const char *folder, bool exists, Buffer *staging)
{
    size_t length = strlen(folder);
    while (!exists && length > 0 && folder[length - 1] == '/')
        length--;
    while (!exists && length > 0 && folder[length - 1] != '/')
        length--;
    buffer_printf(staging, "%.*s%s.toybox-%d", (int)length, folder, exists ? "/" : "",
                  (int)getpid());
}

bool pack_folder_write(const Pack *game, const Pack *pictures, const char *folder, Error *err)
{
    if (!pack_folder_is_free(folder, err))
        return false;
    /* An interruption waits until there is nothing half written to leave behind. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool exists = access(folder, F_OK) == 0;
    Buffer name = { 0 };
    name_staging(folder, exists, &name);
    const char *staging = buffer_text(&name);
    bool ok = (write_files(pictures, staging) && write_files(game, staging) &&
               (exists ? move_up(staging, folder) : rename(staging, folder) == 0)) ||
              refuse_writing(folder, err);
    files_remove_tree(staging);
    buffer_free(&name);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}
