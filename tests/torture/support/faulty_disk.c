/* Preloaded into the server, to make its disk misbehave. The file named by FAULTY_DISK says how:
 * `full`, `sync-fails`, `slow` or `stuck`. Without that file, all is well. Each time that a fault
 * takes effect, a file of the same name and `.met` is made. With FAULTY_FILES, only the files
 * that have that text in their path are affected. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SLOW_MICROSECONDS = 100000, POLL_MICROSECONDS = 2000 };

static bool is_affected(int file)
{
    const char *part = getenv("FAULTY_FILES");
    char link[32];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return !part || (readlink(link, path, sizeof path - 1) > 0 && strstr(path, part));
}

static bool meets(int target, const char *fault)
{
    const char *path = getenv("FAULTY_DISK");
    int file = path && is_affected(target) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    char current[16] = "";
    bool met = read(file, current, sizeof current - 1) > 0 && strcmp(current, fault) == 0;
    close(file);
    if (met) {
        char mark[PATH_MAX];
        snprintf(mark, sizeof mark, "%s.met", path);
        close(open(mark, O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    }
    return met;
}

/* As on a real disk, a write that has room in the file's own blocks succeeds. */
static bool lacks_room(int file, off_t offset, size_t size)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    off_t start = offset < 0 ? lseek(file, 0, SEEK_CUR) : offset;
    if (start + (off_t)size <= status.st_size || !meets(file, "full"))
        return false;
    errno = ENOSPC;
    return true;
}

static int synchronise(long call, int file)
{
    while (meets(file, "stuck"))
        usleep(POLL_MICROSECONDS);
    if (meets(file, "slow"))
        usleep(SLOW_MICROSECONDS);
    if (!meets(file, "sync-fails"))
        return (int)syscall(call, file);
    errno = EIO;
    return -1;
}

/* The C library's headers give these parameters reserved names. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *bytes, size_t size)
{
    return lacks_room(file, -1, size) ? -1 : syscall(SYS_write, file, bytes, size);
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    return lacks_room(file, offset, size) ? -1 : syscall(SYS_pwrite64, file, bytes, size, offset);
}

int fsync(int file)
{
    return synchronise(SYS_fsync, file);
}

int fdatasync(int file)
{
    return synchronise(SYS_fdatasync, file);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
