/* The operator's two files: settings, and where drafts may be pushed. */
#include <sys/mman.h>
#include <unistd.h>

#include "base/files.h"
#include "cli/setting_sources.h"
#include "fuzz.h"
#include "worker/git_remotes.h"

static void require_placed(const Error *err, const char *path)
{
    require_reason(err);
    REQUIRE(strncmp(err->message, path, strlen(path)) == 0);
}

static void read_settings(const char *path)
{
    Configuration configuration = configuration_standard();
    Error err;
    if (!configuration_read_file(&configuration, path, &err))
        require_placed(&err, path);
    for (size_t i = 0; i < configuration.texts.count; i++)
        require_text(slice_of(configuration.texts.items[i]));
    configuration_free(&configuration);
}

static void read_remotes(const char *path)
{
    Remotes remotes = { 0 };
    Error err;
    bool ok = git_remotes_read(path, &remotes, &err);
    if (!ok)
        require_placed(&err, path);
    for (size_t i = 0; ok && i < remotes.count; i++) {
        const Remote *remote = &remotes.items[i];
        REQUIRE(git_remotes_find(&remotes, remote->repository) == remote);
        REQUIRE(!strpbrk(remote->credentials, " \r\n"));
    }
    git_remotes_free(&remotes);
}

static void run(Slice input)
{
    int file = memfd_create("settings", MFD_CLOEXEC);
    REQUIRE(file >= 0 && files_write(file, input));
    Buffer path = { 0 };
    buffer_printf(&path, "/proc/self/fd/%d", file);
    read_settings(buffer_text(&path));
    read_remotes(buffer_text(&path));
    buffer_free(&path);
    close(file);
}

const Target settings_target = { "settings", run };
