#include "worker/git.h"

#include <errno.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "worker/asking.h"
#include "worker/git_job.h"
#include "worker/git_url.h"
#include "worker/zip.h"

#define HEADS "refs/heads/"

enum {
    BRANCHES_MAX = 500,
    SPARE_SECONDS = 5, /* for the worker to report its own time running out */
    OUTPUT_BYTES_MAX = PACK_BYTES_MAX + PACK_FILES_MAX * (PACK_PATH_BYTES_MAX + 8),
};

bool git_check_url(const char *url, Fetching fetching, Error *err)
{
    if (fetching == FETCHING_OFF)
        return fail(err, ERR_FORBIDDEN, "This server fetches nothing. Upload a zip instead.");
    return git_url_read(url, fetching == FETCHING_ANY, &(GitUrl){ 0 }, err);
}

bool git_run(const Repository *repository, const char *name, const char *branch, Slice input,
             Buffer *result, Error *err)
{
    if (!git_check_url(repository->url, repository->fetching, err))
        return false;
    char seconds[INT_TEXT_SIZE];
    int_to_text(seconds, repository->seconds);
    Buffer path = { 0 };
    buffer_printf(&path, "%s/XXXXXX", repository->scratch);
    files_make_folders_above(buffer_text(&path));
    const char *folder = mkdtemp(path.data);
    WorkerJob job = {
        .arguments = (const char *[]){ GIT_PROGRAM, name, fetching_names[repository->fetching],
                                       seconds, folder, repository->url, branch, NULL },
        .input = input,
        .output_bytes_max = OUTPUT_BYTES_MAX,
        .seconds = repository->seconds + SPARE_SECONDS,
        .cancelled = repository->cancelled,
        .percent = repository->percent,
    };
    bool ok = folder ? asking_run(&job, "repository", result, err)
                     : fail(err, ERR_UNAVAILABLE, "The server cannot write to its disk: %s.",
                            strerror(errno));
    if (folder)
        files_remove_tree(folder);
    buffer_free(&path);
    return ok;
}

/* A line is `ref: refs/heads/NAME<tab>HEAD` or `COMMIT<tab>refs/heads/NAME`. */
static void read_line(char *line, size_t name_size, json_t *branches)
{
    char *tab = strchr(line, '\t');
    if (!tab)
        return;
    *tab = '\0';
    json_t *commits = json_object_get(branches, "commits");
    if (text_starts_with(line, "ref: " HEADS) && strcmp(tab + 1, "HEAD") == 0)
        json_object_set_new(branches, "main", json_string(line + strlen("ref: " HEADS)));
    if (!text_starts_with(tab + 1, HEADS))
        return;
    const char *name = tab + 1 + strlen(HEADS);
    bool has_room = json_object_size(commits) < BRANCHES_MAX ||
                    strcmp(name, json_text_at(branches, "main")) == 0;
    if (has_room && name[0] && strlen(name) < name_size)
        json_object_set_new(commits, name, json_string(line));
}

/* A repository whose HEAD names a branch that is not there does not say which it is. */
static bool settle_main(json_t *branches, Error *err)
{
    json_t *commits = json_object_get(branches, "commits");
    const char *guesses[] = { json_text_at(branches, "main"), "main", "master",
                              json_object_iter_key(json_object_iter(commits)) };
    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        if (guesses[i] && json_object_get(commits, guesses[i]))
            return json_object_set_new(branches, "main", json_string(guesses[i])) == 0;
    }
    return fail(err, ERR_INVALID, "That repository has no branches.");
}

json_t *git_list_branches(const Repository *repository, size_t name_size, Error *err)
{
    Buffer text = { 0 };
    json_t *branches = json_pack("{s{}}", "commits");
    bool ok = git_run(repository, GIT_LIST, "", (Slice){ 0 }, &text, err);
    buffer_text(&text);
    for (char *rest = text.data, *line; ok && (line = strsep(&rest, "\n"));)
        read_line(line, name_size, branches);
    buffer_free(&text);
    if (ok && settle_main(branches, err))
        return branches;
    json_decref(branches);
    return NULL;
}

Pack *git_fetch(const Repository *repository, const char *branch, const char *id, Error *err)
{
    Buffer files = { 0 };
    Pack *pack = pack_new(id);
    bool ok = git_run(repository, GIT_FETCH, branch, (Slice){ 0 }, &files, err) &&
              (zip_read_files(buffer_slice(&files), pack) ||
               fail(err, ERR_INVALID, "That branch is damaged, or has two files of one name."));
    buffer_free(&files);
    if (ok)
        return pack;
    pack_free(pack);
    return NULL;
}
