#include "store/postgres/dump.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "base/logbook.h"
#include "base/memory.h"
#include "store/data_folder.h"
#include "store/postgres/session.h"

typedef ARRAY(char *) Environment;

static void add_variable(Environment *environment, const char *name, const char *value)
{
    if (!name || !value || !value[0])
        return;
    Buffer pair = { 0 };
    buffer_printf(&pair, "%s=%s", name, value);
    array_push(environment, memory_copy_text(buffer_text(&pair)));
    buffer_free(&pair);
}

/* The connection is described in variables, since other users can read a command line. Its service
 * has been looked up already, and would override the rest. */
static Environment environment_for(PGconn *connection)
{
    Environment environment = { 0 };
    add_variable(&environment, "PATH", getenv("PATH"));
    add_variable(&environment, "HOME", getenv("HOME"));
    PQconninfoOption *options = pq.conninfo(connection);
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        if (strcmp(option->keyword, "service") != 0)
            add_variable(&environment, option->envvar, option->val);
    }
    pq.conninfoFree(options);
    array_push(&environment, NULL);
    return environment;
}

/* Returns an errno, or 0. */
static int spawn(PGconn *connection, const char *program, int file, int complaints, pid_t *pid)
{
    const char *const arguments[] = { program, "--format=custom", "--no-password", NULL };
    Environment environment = environment_for(connection);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, file, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, complaints, STDERR_FILENO);
    int problem =
        posix_spawnp(pid, program, &actions, NULL, (char *const *)arguments, environment.items);
    posix_spawn_file_actions_destroy(&actions);
    for (size_t i = 0; i < environment.count; i++)
        free(environment.items[i]);
    free(environment.items);
    return problem;
}

static bool wait_for(pid_t pid, const char *program, int complaints, Error *err)
{
    Buffer said = { 0 };
    files_read(complaints, &said);
    int status = -1;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    const char *text = buffer_text(&said);
    bool ok = status == 0 || fail(err, ERR_UNAVAILABLE, "%s failed: %.*s", program,
                                  (int)strcspn(text, "\n"), text);
    buffer_free(&said);
    return ok;
}

static bool run(PGconn *connection, const char *program, int file, Error *err)
{
    int complaints[2] = { -1, -1 };
    pid_t pid = 0;
    int problem = pipe2(complaints, O_CLOEXEC) == 0
                      ? spawn(connection, program, file, complaints[1], &pid)
                      : errno;
    close(complaints[1]);
    bool ok = problem ? fail(err, ERR_UNAVAILABLE, "cannot run %s: %s", program, strerror(problem))
                      : wait_for(pid, program, complaints[0], err);
    close(complaints[0]);
    return ok;
}

static bool write_draft(PGconn *connection, const char *program, const char *path, Error *err)
{
    unlink(path);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return files_refuse_writing(path, err);
    bool ok = run(connection, program, file, err);
    close(file);
    return ok;
}

bool dump_before_migrating(PGconn *connection, const Dumping *dumping, const char *migration,
                           Error *err)
{
    Buffer kept = { 0 };
    Buffer draft = { 0 };
    buffer_printf(&kept, "%s/before-%.*s.dump", dumping->folder, (int)strcspn(migration, "."),
                  migration);
    buffer_printf(&draft, "%s.part", buffer_text(&kept));
    const char *from = buffer_text(&draft);
    const char *to = buffer_text(&kept);
    /* The caller's transaction is silent for as long as this takes. */
    bool ok = session_run(connection, "SET LOCAL idle_in_transaction_session_timeout = 0", err) &&
              write_draft(connection, dumping->program, from, err) &&
              data_folder_put_in_place(from, to, err);
    if (ok) {
        logbook_note(LEVEL_INFO, "migrating", NOTE_TEXT("copy", to));
    } else {
        unlink(from);
        error_set(err, err->code, "it was not migrated, for want of a backup (see --pg-dump): %s",
                  err->message);
    }
    buffer_free(&kept);
    buffer_free(&draft);
    return ok;
}
