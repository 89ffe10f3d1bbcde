#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024 };

void files_beside_program(const char *name, Buffer *path)
{
    buffer_clear(path);
    char *program = buffer_room(path, PATH_MAX);
    ssize_t size = readlink("/proc/self/exe", program, PATH_MAX);
    const char *slash = size > 0 ? memrchr(program, '/', (size_t)size) : NULL;
    path->size = slash ? (size_t)(slash - program) : 0;
    buffer_printf(path, "/%s", name);
}

int files_open_regular(int folder, const char *path, struct stat *facts)
{
    int fd = openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (fd < 0 || (fstat(fd, facts) == 0 && S_ISREG(facts->st_mode)))
        return fd;
    close(fd);
    return -1;
}

bool files_write(int fd, Slice bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t size = write(fd, bytes.data + done, bytes.size - done);
        if (size < 0 && errno != EINTR)
            return false;
        done += size > 0 ? (size_t)size : 0;
    }
    return true;
}

bool files_read(int fd, Buffer *out)
{
    for (ssize_t size; (size = read(fd, buffer_room(out, READ_SIZE), READ_SIZE)) != 0;) {
        if (size < 0 && errno != EINTR)
            return false;
        out->size += size > 0 ? (size_t)size : 0;
    }
    return true;
}

bool files_load(const char *path, int64_t bytes_max, Buffer *out, Error *err)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return fail(err, ERR_NOT_FOUND, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(facts.st_mode))
        return fail(err, ERR_INVALID, "%s is not a file", path);
    if (facts.st_size > bytes_max)
        return fail(err, ERR_LIMIT, "%s is past the limit of %" PRId64 " bytes", path, bytes_max);
    buffer_room(out, (size_t)facts.st_size + READ_SIZE);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool ok = (fd >= 0 && files_read(fd, out)) ||
              fail(err, ERR_INVALID, "cannot read %s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return ok;
}

bool files_save(const char *path, Slice bytes, Error *err)
{
    struct stat facts;
    /* Renaming over a device or a link, such as /dev/stdout, would replace it. */
    bool in_place = lstat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
    Buffer draft = { 0 };
    buffer_printf(&draft, in_place ? "%s" : "%s.%d.part", path, (int)getpid());
    int fd = open(buffer_text(&draft), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool ok = fd >= 0 && files_write(fd, bytes);
    ok = fd >= 0 && close(fd) == 0 && ok && (in_place || rename(buffer_text(&draft), path) == 0);
    if (!ok)
        error_set(err, ERR_INVALID, "cannot write %s: %s", path, strerror(errno));
    if (!ok && !in_place)
        unlink(buffer_text(&draft));
    buffer_free(&draft);
    return ok;
}

void files_make_folders_above(const char *path)
{
    Buffer folder = { 0 };
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        buffer_clear(&folder);
        buffer_add(&folder, path, (size_t)(slash - path));
        mkdir(buffer_text(&folder), 0777);
    }
    buffer_free(&folder);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    remove(path);
    return 0;
}

void files_remove_tree(const char *folder)
{
    enum { OPEN_FOLDERS_MAX = 16 };
    nftw(folder, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
}

bool files_refuse_writing(const char *path, Error *err)
{
    return fail(err, ERR_UNAVAILABLE, "cannot write %s: %s", path, strerror(errno));
}
