#include "host/restart.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"

#define RESTARTED_VARIABLE "RESTARTED_BY_TOYBOX"

static void read_whole(const char *path, Buffer *out)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    files_read(file, out);
    close(file);
}

void restart_process(void)
{
    Buffer line = { 0 };
    read_whole("/proc/self/cmdline", &line);
    ARRAY(char *) arguments = { 0 };
    for (size_t at = 0; at < line.size; at += strlen(line.data + at) + 1)
        array_push(&arguments, line.data + at);
    array_push(&arguments, NULL);

    setenv(RESTARTED_VARIABLE, "1", true);
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC); /* libnats does not mark its own */
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives the path. */
    execv((const char *)getauxval(AT_EXECFN), arguments.items);
    _Exit(EXIT_FAILURE);
}

void restart_clear_away(void)
{
    if (!getenv(RESTARTED_VARIABLE))
        return;
    Buffer children = { 0 };
    read_whole("/proc/thread-self/children", &children);
    char *rest = (char *)buffer_text(&children);
    for (pid_t child; (child = (pid_t)strtol(rest, &rest, 10)) > 0;) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    buffer_free(&children);
}
