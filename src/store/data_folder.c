#include "store/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"

bool data_folder_make(const char *folder, Error *err)
{
    files_make_folders_above(folder);
    return mkdir(folder, 0700) == 0 || errno == EEXIST ||
           fail(err, ERR_UNAVAILABLE, "cannot make the data folder %s: %s", folder,
                strerror(errno));
}

int data_folder_claim(const char *folder, Error *err)
{
    if (!data_folder_make(folder, err))
        return -1;
    Buffer path = { 0 };
    buffer_printf(&path, "%s/" LOCK_FILE, folder);
    int lock = open(buffer_text(&path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || access(folder, W_OK) != 0)
        error_set(err, ERR_UNAVAILABLE, "cannot write in the data folder %s: %s", folder,
                  strerror(errno));
    else if (flock(lock, LOCK_EX | LOCK_NB) != 0)
        error_set(err, ERR_CONFLICT, "the data folder %s is in use by another server", folder);
    else
        err->code = ERR_NONE;
    buffer_free(&path);
    if (err->code == ERR_NONE || lock < 0)
        return lock;
    close(lock);
    return -1;
}

bool data_folder_become_owner(const char *folder, Error *err)
{
    struct stat facts;
    if (geteuid() != 0 || stat(folder, &facts) != 0 || facts.st_uid == 0)
        return true;
    const struct passwd *owner = getpwuid(facts.st_uid);
    gid_t group = owner ? owner->pw_gid : facts.st_gid;
    return (setgroups(0, NULL) == 0 && setgid(group) == 0 && setuid(facts.st_uid) == 0) ||
           fail(err, ERR_FORBIDDEN, "cannot act as the owner of %s: %s", folder, strerror(errno));
}

bool data_folder_sync(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool ok = fsync(fd) == 0;
    return close(fd) == 0 && ok;
}

bool data_folder_sync_above(const char *path)
{
    char *copy = memory_copy_text(path);
    bool ok = data_folder_sync(dirname(copy));
    free(copy);
    return ok;
}

bool data_folder_put_in_place(const char *draft, const char *path, Error *err)
{
    return (data_folder_sync(draft) && rename(draft, path) == 0 && data_folder_sync_above(path)) ||
           files_refuse_writing(path, err);
}
