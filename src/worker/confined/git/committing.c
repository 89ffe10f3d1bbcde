#include "worker/confined/git/committing.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/frames.h"
#include "base/memory.h"
#include "base/text.h"
#include "pack/pack_path.h"
#include "worker/confined/git/running.h"

#define SCRIPT_FILE "script"
#define PLAIN_MODE "100644"
#define EXECUTABLE_MODE "100755"

enum {
    TREE_BYTES_MAX = 64 << 20,
    REMARK_BYTES_MAX = 1 << 20,
};

/* Nothing is freed: the process is about to end. */
static Buffer input;
static Buffer output;
static Buffer tree;
static Buffer script;
static ARRAY(const char *) executables; /* sorted */

static bool run(const char *const *arguments, Error *err)
{
    buffer_clear(&output);
    return running_git(arguments, NO_INPUT, REMARK_BYTES_MAX, &output, err);
}

static bool read_fields(Commit *commit, Slice *rest)
{
    for (size_t i = 0; i < GIT_FIELDS; i++) {
        Slice field;
        if (!frames_take(rest, &field))
            return false;
        commit->fields[i] = memory_copy(field.data, field.size);
    }
    return true;
}

static bool make_repository(const char *parent, Error *err)
{
    enum { SHA1_DIGITS = 40 };
    const char *format =
        strlen(parent) > SHA1_DIGITS ? "--object-format=sha256" : "--object-format=sha1";
    return run((const char *[]){ "init", "--bare", "--template=", format, NULL }, err);
}

/* Not every site gives out a commit by its id. Keeping what comes in one file lets the limit on a
 * file's size bound it. */
static bool fetch_parent(const Commit *commit, const char *branch, Error *err)
{
    const char *parent = commit->fields[GIT_PARENT];
    const char *alone[] = { "fetch", "--keep",    "--no-tags", "--depth=1",
                            "--",    commit->url, parent,      NULL };
    if (run(alone, err))
        return true;
    static Buffer ref;
    buffer_printf(&ref, branch[0] ? "refs/heads/%s" : "HEAD%s", branch);
    const char *whole[] = { "fetch",     "--keep",          "--no-tags", "--",
                            commit->url, buffer_text(&ref), NULL };
    if (err->code == ERR_LIMIT || !run(whole, err))
        return fail(err, err->code, "The commit that it was copied from cannot be fetched. %s",
                    err->message);
    return run((const char *[]){ "cat-file", "-e", parent, NULL }, err) ||
           fail(err, ERR_CONFLICT,
                "The repository no longer has the commit that this was copied from.");
}

static bool is_hidden(const char *path)
{
    return path[0] == '.' || strstr(path, "/.");
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* An entry is `MODE TYPE OBJECT<tab>PATH`. */
static bool find_executables(const Commit *commit, Error *err)
{
    const char *list[] = { "ls-tree", "-r", "-z", commit->fields[GIT_PARENT], NULL };
    if (!running_git(list, NO_INPUT, TREE_BYTES_MAX, &tree, err))
        return false;
    for (const char *at = buffer_text(&tree); at < tree.data + tree.size; at += strlen(at) + 1) {
        const char *tab = strchr(at, '\t');
        if (tab && text_starts_with(at, EXECUTABLE_MODE))
            array_push(&executables, tab + 1);
    }
    array_sort(&executables, by_text);
    return true;
}

static const char *mode_of(const char *path)
{
    bool is_executable = executables.count > 0 &&
                         bsearch(&path, executables.items, executables.count, sizeof path, by_text);
    return is_executable ? EXECUTABLE_MODE : PLAIN_MODE;
}

static void add_quoted_line(const char *path)
{
    buffer_add_char(&script, '"');
    for (const char *at = path; *at; at++) {
        if (*at == '"')
            buffer_add_char(&script, '\\');
        buffer_add_char(&script, *at);
    }
    buffer_add_text(&script, "\"\n");
}

static void add_data(Slice bytes)
{
    buffer_printf(&script, "data %zu\n", bytes.size);
    buffer_add_slice(&script, bytes);
    buffer_add_char(&script, '\n');
}

/* A hidden file is no part of a game, and may be one that the repository's site runs. */
static bool add_changes(Slice changes, const char *folder, Error *err)
{
    static Buffer whole;
    uint32_t change = 0;
    for (Slice name, bytes; frames_take_number(&changes, &change) && frames_take(&changes, &name) &&
                            frames_take(&changes, &bytes);) {
        buffer_clear(&whole);
        buffer_add_text(&whole, folder);
        buffer_add_slice(&whole, name);
        const char *path = buffer_text(&whole);
        if (!pack_path_is_safe(path) || is_hidden(path))
            return fail(err, ERR_INVALID, "A commit cannot have a file called \"%.100s\".", path);
        if (change == GIT_DELETE)
            buffer_add_text(&script, "D ");
        else
            buffer_printf(&script, "M %s inline ", mode_of(path));
        add_quoted_line(path);
        if (change == GIT_WRITE)
            add_data(bytes);
    }
    return true;
}

static bool import(const Commit *commit, Slice changes, Error *err)
{
    buffer_printf(&script, "commit " COMMIT_REF "\nauthor %s now\ncommitter %s now\n",
                  commit->fields[GIT_AUTHOR], commit->fields[GIT_COMMITTER]);
    add_data(slice_of(commit->fields[GIT_MESSAGE]));
    buffer_printf(&script, "from %s\n", commit->fields[GIT_PARENT]);
    const char *arguments[] = { "fast-import", "--quiet", "--date-format=now", NULL };
    return add_changes(changes, commit->fields[GIT_FOLDER], err) &&
           running_append(SCRIPT_FILE, buffer_slice(&script), err) &&
           running_git(arguments, SCRIPT_FILE, REMARK_BYTES_MAX, &output, err);
}

bool committing_make(Commit *commit, const char *url, const char *branch, Error *err)
{
    bool has_input = files_read(STDIN_FILENO, &input);
    Slice rest = buffer_slice(&input);
    if (!has_input || !read_fields(commit, &rest))
        return fail(err, ERR_FAULT, "The changes did not reach git.");
    commit->url = url;
    return make_repository(commit->fields[GIT_PARENT], err) && fetch_parent(commit, branch, err) &&
           find_executables(commit, err) && import(commit, rest, err);
}
