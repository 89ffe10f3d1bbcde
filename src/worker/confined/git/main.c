/* toybox-git: reads a repository, or adds a commit to it, without ever checking it out, so no link
 * or hook comes of it. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/frames.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/pack_path.h"
#include "worker/confined/answering.h"
#include "worker/confined/git/committing.h"
#include "worker/confined/git/running.h"
#include "worker/fetch_job.h"
#include "worker/git_job.h"
#include "worker/worker.h"

#define WANTED_FILE "wanted"

enum {
    LINE_BYTES = 128, /* in git's listings, besides the path */
    TREE_BYTES_MAX = PACK_FILES_MAX * (PACK_PATH_BYTES_MAX + LINE_BYTES),
    BLOBS_BYTES_MAX = PACK_BYTES_MAX + PACK_FILES_MAX * LINE_BYTES,
    SPARE_SECONDS = 10,
};

typedef struct {
    const char *path;
    size_t size;
} Blob;

/* Nothing is freed: the process is about to end. */
static ARRAY(Blob) blobs;
static Buffer wanted;
static Buffer tree;
static Buffer contents;

/* An entry is `MODE blob OBJECT SIZE<tab>PATH`. Links and submodules have other modes. */
static bool note_entry(const char *entry, size_t *total, Error *err)
{
    const char *tab = strchr(entry, '\t');
    if (!tab || !text_starts_with(entry, "100") || tab[1] == '.' || strstr(tab, "/."))
        return true;
    const char *object = entry + strlen("100644 blob ");
    size_t length = strcspn(object, " ");
    Blob blob = { tab + 1, strtoull(object + length, NULL, 10) };
    if (!pack_path_is_safe(blob.path))
        return fail(err, ERR_INVALID, "A pack cannot have a file called \"%.100s\".", blob.path);
    if (blob.size > PACK_BYTES_MAX - *total || blobs.count == PACK_FILES_MAX)
        return fail(err, ERR_LIMIT, "That branch is past the limit of %d MB and %d files.",
                    PACK_MEGABYTES_MAX, PACK_FILES_MAX);
    *total += blob.size;
    array_push(&blobs, blob);
    buffer_printf(&wanted, "%.*s\n", (int)length, object);
    return true;
}

/* Packed files may be far larger than what was fetched, so their sizes are added up first. */
static bool choose_blobs(Error *err)
{
    if (!running_git((const char *[]){ "ls-tree", "-r", "-l", "-z", "HEAD", NULL }, NO_INPUT,
                     TREE_BYTES_MAX, &tree, err))
        return false;
    size_t total = 0;
    for (const char *at = buffer_text(&tree); at < tree.data + tree.size; at += strlen(at) + 1) {
        if (!note_entry(at, &total, err))
            return false;
    }
    return running_append(WANTED_FILE, buffer_slice(&wanted), err);
}

/* Each blob comes as a line about it, its bytes, and a line feed. */
static bool read_blobs(Buffer *answer, Error *err)
{
    if (!running_git((const char *[]){ "cat-file", "--batch", NULL }, WANTED_FILE, BLOBS_BYTES_MAX,
                     &contents, err))
        return false;
    const char *at = buffer_text(&contents);
    const char *end = at + contents.size;
    for (const Blob *blob = blobs.items; blob != array_end(&blobs); blob++) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end || (size_t)(end - line_end) < blob->size + 2)
            return fail(err, ERR_INVALID, "That repository is damaged.");
        frames_add(answer, slice_of(blob->path));
        frames_add(answer, (Slice){ line_end + 1, blob->size });
        at = line_end + blob->size + 2;
    }
    return true;
}

/* A clone keeps what it fetches in one file, which the limit on a file's size bounds. */
static bool fetch(const char *url, const char *branch, Buffer *answer, Error *err)
{
    const char *clone[] = { "clone",     "--bare",      "--depth=1",  "--single-branch",
                            "--no-tags", "--template=", "--progress", "--branch",
                            branch,      "--",          url,          "repository",
                            NULL };
    return running_git(clone, NO_INPUT, 0, &contents, err) && choose_blobs(err) &&
           read_blobs(answer, err);
}

static bool list(const char *url, Buffer *answer, Error *err)
{
    const char *ask[] = { "ls-remote", "--symref", "--", url, "HEAD", "refs/heads/*", NULL };
    return running_git(ask, NO_INPUT, GIT_LIST_BYTES_MAX, answer, err);
}

static bool do_job(const char *name, const char *url, const char *branch, Buffer *answer,
                   Error *err)
{
    if (strcmp(name, GIT_LIST) == 0)
        return list(url, answer, err);
    if (strcmp(name, GIT_FETCH) == 0)
        return fetch(url, branch, answer, err);
    static Commit commit;
    if (!committing_make(&commit, url, branch, err))
        return false;
    return strcmp(name, GIT_PATCH) == 0 ? mailing_write(answer, err)
                                        : pushing_send(&commit, answer, err);
}

/* The server keeps the time. This is in case it is no longer there to. */
static void end_group(int number)
{
    kill(0, SIGKILL);
}

int main(int argc, char **argv)
{
    int64_t seconds = 0;
    if (argc != 7 || !text_to_int(argv[3], &seconds) || setpgid(0, 0) != 0 || chdir(argv[4]) != 0)
        return answering_explain(argc, argv, "fetches packs with git");
    signal(SIGALRM, end_group);
    alarm((unsigned)(seconds + SPARE_SECONDS));

    const char *url = argv[5];
    Buffer answer = { 0 };
    Error err;
    frames_add_number(&answer, ERR_NONE);
    bool ok = running_prepare(url, strcmp(argv[2], FETCH_FROM_ANY) == 0, seconds, &err) &&
              do_job(argv[1], url, argv[6], &answer, &err);
    if (!ok) {
        buffer_clear(&answer);
        frames_add_number(&answer, err.code);
        frames_add(&answer, slice_of(err.message));
    }
    if (!files_write(STDOUT_FILENO, (Slice){ &(char){ (char)WORKER_PROGRESS_END }, 1 }) ||
        !files_write(STDOUT_FILENO, buffer_slice(&answer)))
        end_group(0);
    _exit(0);
}
