#include "worker/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/counters.h"
#include "base/files.h"
#include "base/logbook.h"

enum {
    READ_SIZE = 256 * 1024,
    CANCEL_CHECK_MS = 100,
};

static int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* It gets one socket and nothing else of ours: no environment, and no way to write to our log.
 * Returns an errno, or 0. */
static int spawn(const char *path, const char *const *arguments, int socket, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int problem =
        posix_spawn(pid, path, &actions, NULL, (char *const *)arguments, (char *[]){ NULL });
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

int worker_start(const char *const *arguments, pid_t *pid)
{
    Buffer path = { 0 };
    files_beside_program(arguments[0], &path);
    int ends[2] = { -1, -1 };
    int problem = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0
                      ? spawn(buffer_text(&path), arguments, ends[1], pid)
                      : errno;
    close(ends[1]);
    if (problem) {
        logbook_note(LEVEL_ERROR, "worker_not_started", NOTE_TEXT("program", buffer_text(&path)),
                     NOTE_TEXT("cause", strerror(problem)));
        close(ends[0]);
    }
    buffer_free(&path);
    return problem ? -1 : ends[0];
}

/* False once there is no more to send. A worker that stops reading may still have an answer. */
static bool feed(int socket, Slice *rest)
{
    ssize_t sent = send(socket, rest->data, rest->size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0)
        *rest = (Slice){ rest->data + sent, rest->size - (size_t)sent };
    if (rest->size > 0 && (sent >= 0 || errno == EAGAIN))
        return true;
    shutdown(socket, SHUT_WR);
    return false;
}

/* False at the end of the output. */
static bool collect(int socket, Buffer *output)
{
    ssize_t size = recv(socket, buffer_room(output, READ_SIZE), READ_SIZE, MSG_DONTWAIT);
    if (size > 0)
        output->size += (size_t)size;
    return size > 0 || (size < 0 && errno == EAGAIN);
}

/* False once the last of it has been taken. */
static bool take_progress(Buffer *output, atomic_int *percent)
{
    size_t taken = 0;
    while (taken < output->size && (uint8_t)output->data[taken] != WORKER_PROGRESS_END)
        atomic_store(percent, (uint8_t)output->data[taken++]);
    bool ended = taken < output->size;
    output->size -= taken + ended;
    memmove(output->data, output->data + taken + ended, output->size);
    return !ended;
}

static WorkerEnd converse(const WorkerJob *job, int socket, Buffer *output)
{
    int64_t deadline = clock_ms() + job->seconds * 1000;
    Slice unsent = job->input;
    bool progressing = job->percent;
    for (bool feeding = true; collect(socket, output);) {
        progressing = progressing && take_progress(output, job->percent);
        if (output->size > job->output_bytes_max)
            return WORKER_CRASHED;
        if (atomic_load(job->cancelled))
            return WORKER_CANCELLED;
        if (clock_ms() >= deadline)
            return WORKER_TIMED_OUT;
        feeding = feeding && feed(socket, &unsent);
        poll(&(struct pollfd){ socket, feeding ? POLLIN | POLLOUT : POLLIN }, 1, CANCEL_CHECK_MS);
    }
    return WORKER_FINISHED;
}

int worker_end(pid_t pid)
{
    /* One that closed its socket by ending has its status already, and this does not change it. */
    kill(pid, SIGKILL);
    kill(-pid, SIGKILL); /* the group of one that has started programs of its own */
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

WorkerEnd worker_run(const WorkerJob *job, Buffer *output)
{
    pid_t pid = 0;
    int socket = worker_start(job->arguments, &pid);
    if (socket < 0)
        return WORKER_MISSING;
    WorkerEnd end = converse(job, socket, output);
    close(socket);
    if (worker_end(pid) != 0 && end == WORKER_FINISHED)
        end = WORKER_CRASHED;
    if (end == WORKER_CRASHED || end == WORKER_TIMED_OUT) {
        counters.worker_deaths++;
        logbook_note(
            LEVEL_WARNING, "worker_died", NOTE_TEXT("program", job->arguments[0]),
            NOTE_TEXT("cause", end == WORKER_CRASHED ? "it crashed" : "it ran out of time"));
    }
    return end;
}
