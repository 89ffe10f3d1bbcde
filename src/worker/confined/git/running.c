#include "worker/confined/git/running.h"

#include <fcntl.h>
#include <inttypes.h>
#include <netdb.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/pack_path.h"
#include "worker/address.h"
#include "worker/git_url.h"

#define MEMORY_BYTES ((rlim_t)2 << 30)
#define RECEIVING "Receiving objects:"

enum {
    READ_SIZE = 64 * 1024,
    REMARKS_KEPT = 2048,
    CANNOT_RUN = 127,
};

static Buffer pin;
static Buffer last_remarks;
static bool allows_plain;
static int64_t seconds_max;
static time_t deadline;

static void add_address(const struct addrinfo *found)
{
    char text[NI_MAXHOST];
    if (getnameinfo(found->ai_addr, found->ai_addrlen, text, sizeof text, NULL, 0, NI_NUMERICHOST))
        return;
    buffer_printf(&pin, found->ai_family == AF_INET6 ? "[%s]," : "%s,", text);
}

bool running_prepare(const char *text, bool allows_private, int64_t seconds, Error *err)
{
    allows_plain = allows_private;
    seconds_max = seconds;
    deadline = time(NULL) + seconds;
    GitUrl url;
    if (!git_url_read(text, allows_plain, &url, err))
        return false;
    struct addrinfo *all = NULL;
    if (getaddrinfo(url.host, url.port, &(struct addrinfo){ .ai_socktype = SOCK_STREAM }, &all))
        return fail(err, ERR_INVALID, "No site called %s was found.", url.host);
    buffer_printf(&pin, "http.curloptResolve=%s:%s:", url.host, url.port);
    for (const struct addrinfo *found = all; found; found = found->ai_next) {
        if (!allows_private && !address_is_public(found->ai_addr))
            return fail(err, ERR_FORBIDDEN,
                        "That address is private, and only public ones are fetched.");
        add_address(found);
    }
    pin.size--;
    /* An IPv6 address is not looked up again, and cannot be written in a pin. */
    if (strchr(url.host, ':'))
        pin.size = strlen("http.curloptResolve=");
    return true;
}

/* Naming the repository keeps git from looking for one, and its settings, in the folders above. */
static _Noreturn void become_git(const char *const *arguments, const char *input, int out, int log)
{
    const char *const settings[] = { buffer_text(&pin), "http.followRedirects=false",
                                     "http.proxy=", "core.hooksPath=/dev/null", "pack.threads=1" };
    ARRAY(const char *) line = { 0 };
    array_push(&line, "git");
    array_push(&line, "--git-dir=repository");
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        array_push(&line, "-c");
        array_push(&line, settings[i]);
    }
    do
        array_push(&line, *arguments);
    while (*arguments++);

    clearenv();
    setenv("PATH", "/usr/local/bin:/usr/bin:/bin", true);
    setenv("HOME", "/nonexistent", true);
    setenv("GIT_CONFIG_NOSYSTEM", "1", true);
    setenv("GIT_CONFIG_GLOBAL", "/dev/null", true);
    setenv("GIT_TERMINAL_PROMPT", "0", true);
    setenv("GIT_ALLOW_PROTOCOL", allows_plain ? "https:http" : "https", true);
    bool ready = dup2(open(input, O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
                 dup2(out, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0 &&
                 !setrlimit(RLIMIT_FSIZE, &(struct rlimit){ PACK_BYTES_MAX, PACK_BYTES_MAX }) &&
                 !setrlimit(RLIMIT_AS, &(struct rlimit){ MEMORY_BYTES, MEMORY_BYTES }) &&
                 !setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    if (ready)
        execvp("git", (char *const *)line.items);
    _exit(CANNOT_RUN);
}

/* At the end of the stream, poll is told to pass over it. */
static void collect(struct pollfd *stream, Buffer *into)
{
    if (!stream->revents)
        return;
    ssize_t size = read(stream->fd, buffer_room(into, READ_SIZE), READ_SIZE);
    if (size > 0) {
        into->size += (size_t)size;
        return;
    }
    close(stream->fd);
    stream->fd = -1;
}

/* NULL when `text` lacks `words`. */
static const char *after_last(const char *text, const char *words)
{
    const char *after = NULL;
    while ((text = strstr(text, words)))
        after = text += strlen(words);
    return after;
}

static void report_progress(Buffer *remarks)
{
    static long reported;
    const char *figure = after_last(buffer_text(remarks), RECEIVING);
    long percent = figure ? strtol(figure, NULL, 10) : 0;
    if (percent > reported && percent <= 100) {
        reported = percent;
        files_write(STDOUT_FILENO, (Slice){ &(char){ (char)percent }, 1 });
    }
    if (remarks->size > REMARKS_KEPT) {
        memmove(remarks->data, remarks->data + remarks->size - REMARKS_KEPT, REMARKS_KEPT);
        remarks->size = REMARKS_KEPT;
    }
}

static bool refuse_too_large(Error *err)
{
    return fail(err, ERR_LIMIT, "That repository is past the limit of %d MB and %d files.",
                PACK_MEGABYTES_MAX, PACK_FILES_MAX);
}

static bool explain(int status, const char *remarks, Error *err)
{
    static const char *const causes[][2] = {
        { "could not read Username", "There is no public repository at that address." },
        { "' not found", "There is no public repository at that address." },
        { "returned error: 30", "That address leads on to another. Give the one that git clones." },
        { "Failed to connect", "The site does not answer." },
        { "dumb http", "That site serves plain files, and not git's own protocol." },
    };
    if (WIFEXITED(status) && WEXITSTATUS(status) == CANNOT_RUN)
        return fail(err, ERR_FAULT, "The server cannot run git. Is it installed?");
    if (strstr(remarks, "died of signal 25") || strstr(remarks, "File too large"))
        return refuse_too_large(err);
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (strstr(remarks, causes[i][0]))
            return fail(err, ERR_INVALID, "%s", causes[i][1]);
    }
    const char *last = after_last(remarks, "fatal: ");
    last = last ? last : "it stopped";
    return fail(err, ERR_INVALID, "Git failed: %.*s", (int)strcspn(last, "\r\n"), last);
}

/* After a refusal git may run on, until the server ends this process's group. */
bool running_git(const char *const *arguments, const char *input, size_t bytes_max, Buffer *output,
                 Error *err)
{
    int out[2];
    int log[2];
    pid_t pid = pipe2(out, O_CLOEXEC) || pipe2(log, O_CLOEXEC) ? -1 : fork();
    if (pid < 0)
        return fail(err, ERR_FAULT, "The server cannot run git.");
    if (pid == 0)
        become_git(arguments, input, out[1], log[1]);
    close(out[1]);
    close(log[1]);

    buffer_clear(&last_remarks);
    struct pollfd streams[] = { { out[0], POLLIN }, { log[0], POLLIN } };
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
        if (time(NULL) > deadline)
            return fail(err, ERR_LIMIT, "The site was too slow: git has %" PRId64 " seconds.",
                        seconds_max);
        poll(streams, COUNT_OF(streams), 1000);
        collect(&streams[0], output);
        collect(&streams[1], &last_remarks);
        report_progress(&last_remarks);
        if (output->size > bytes_max)
            return refuse_too_large(err);
    }
    int status = -1;
    waitpid(pid, &status, 0);
    return status == 0 || explain(status, running_remarks(), err);
}

const char *running_remarks(void)
{
    return buffer_text(&last_remarks);
}

void running_allow_plain(void)
{
    allows_plain = true;
}

bool running_append(const char *path, Slice bytes, Error *err)
{
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    bool ok = file >= 0 && files_write(file, bytes);
    if (file >= 0)
        close(file);
    return ok || fail(err, ERR_FAULT, "The server cannot write to its disk.");
}
