#include "worker/git_commit.h"

#include <stdlib.h>
#include <strings.h>

#include "base/frames.h"
#include "base/text.h"
#include "worker/git_job.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    EMAIL_BYTES_MAX = 200,
    MESSAGE_CHARS_MAX = 4000,
    BRANCH_BYTES_MAX = 80,
};

static bool is_email(const char *text)
{
    const char *sign = text + strspn(text, ALPHANUMERIC ".-_+'");
    return sign > text && *sign == '@' && sign[1] && strlen(text) <= EMAIL_BYTES_MAX &&
           !sign[1 + strspn(sign + 1, ALPHANUMERIC ".-")];
}

/* Git trims this punctuation from a name's ends, and refuses one that has nothing else. `git am`
 * takes the other signs for an address or for quoting. */
static bool is_name(const char *text)
{
    return text[strspn(text, " .,:;'")] && !strpbrk(text, "<>@\"\\") &&
           strlen(text) <= GIT_NAME_BYTES_MAX;
}

bool git_word_person(const char *name, const char *email, Buffer *person, Error *err)
{
    char *tidy_name = text_tidy(name);
    char *tidy_email = text_tidy(email);
    bool ok = (is_name(tidy_name) ||
               fail(err, ERR_INVALID,
                    "An author's name needs a letter, may have at most %d bytes, and cannot have "
                    "<, >, @, \\ or \".",
                    GIT_NAME_BYTES_MAX)) &&
              (is_email(tidy_email) ||
               fail(err, ERR_INVALID, "That is not an e-mail address, such as ann@example.org."));
    if (ok)
        buffer_printf(person, "%s <%s>", tidy_name, tidy_email);
    free(tidy_name);
    free(tidy_email);
    return ok;
}

static bool starts_with_any(const char *line, const char *const *starts)
{
    for (; *starts; starts++) {
        if (strncasecmp(line, *starts, strlen(*starts)) == 0)
            return true;
    }
    return false;
}

/* `git am` strips these from a subject, but not from within quotation marks. */
static void add_subject(Buffer *message, const char *line)
{
    static const char *const stripped[] = { "[", "Re:", ":", NULL };
    buffer_printf(message, starts_with_any(line, stripped) ? "\"%s\"\n\n" : "%s\n\n", line);
}

/* It takes these for a header, the next mail or the start of the changes, but not once indented. */
static void add_body_line(Buffer *message, const char *line)
{
    static const char *const special[] = {
        "---",   "diff -",      "Index: ", "From:",    "From ",    ">From",
        "Date:", "Message-ID:", "[PATCH]", "Content-", "Subject:", NULL
    };
    buffer_printf(message, starts_with_any(line, special) ? " %s\n" : "%s\n", line);
}

bool git_word_message(const char *typed, Buffer *message, Error *err)
{
    if (text_length(typed) > MESSAGE_CHARS_MAX)
        return fail(err, ERR_LIMIT, "A message may have at most %d characters.", MESSAGE_CHARS_MAX);
    char *copy = memory_copy_text(typed);
    for (char *rest = copy, *next; (next = strsep(&rest, "\n"));) {
        char *line = text_tidy(next);
        if (message->size == 0 && line[0])
            add_subject(message, line);
        else if (message->size > 0 && (line[0] || !text_ends_with(buffer_text(message), "\n\n")))
            add_body_line(message, line);
        free(line);
    }
    free(copy);
    if (text_ends_with(buffer_text(message), "\n\n"))
        message->size--;
    return message->size > 0 || fail(err, ERR_INVALID, "Say what you changed, as its message.");
}

void git_words_free(GitWords *words)
{
    buffer_free(&words->author);
    buffer_free(&words->committer);
    buffer_free(&words->message);
}

bool git_check_branch_name(const char *name, Error *err)
{
    bool ok = strspn(name, ALPHANUMERIC) > 0 && !name[strspn(name, ALPHANUMERIC ".-_")] &&
              strlen(name) <= BRANCH_BYTES_MAX && !strstr(name, "..") &&
              !text_ends_with(name, ".") && !text_ends_with(name, ".lock");
    return ok || fail(err, ERR_INVALID,
                      "A branch's name is up to %d letters from a to z and digits, with dashes, "
                      "underscores or single dots among them.",
                      BRANCH_BYTES_MAX);
}

static void add_change(Buffer *input, GitChange change, const char *path, Slice bytes)
{
    frames_add_number(input, change);
    frames_add(input, slice_of(path));
    frames_add(input, bytes);
}

static bool add_changes(Buffer *input, const Pack *before, const Pack *after, Error *err)
{
    size_t start = input->size;
    for (size_t i = 0; i < before->files.count; i++) {
        const char *path = before->files.items[i].path;
        if (!pack_file(after, path))
            add_change(input, GIT_DELETE, path, slice_of(""));
    }
    for (size_t i = 0; i < after->files.count; i++) {
        const PackFile *file = &after->files.items[i];
        const PackFile *old = pack_file(before, file->path);
        Slice bytes = { file->data, file->size };
        if (!old || !slice_equal(bytes, (Slice){ old->data, old->size }))
            add_change(input, GIT_WRITE, file->path, bytes);
    }
    return input->size > start ||
           fail(err, ERR_INVALID, "Nothing has changed, so there is nothing to commit.");
}

static bool run(const Repository *repository, const GitCommit *commit, const GitPush *push,
                Buffer *result, Error *err)
{
    Slice fields[GIT_FIELDS] = {
        [GIT_PARENT] = slice_of(commit->parent),
        [GIT_FOLDER] = slice_of(commit->folder),
        [GIT_AUTHOR] = buffer_slice(&commit->words->author),
        [GIT_COMMITTER] = buffer_slice(&commit->words->committer),
        [GIT_MESSAGE] = buffer_slice(&commit->words->message),
    };
    if (push) {
        fields[GIT_REMOTE] = slice_of(push->remote->url);
        fields[GIT_CREDENTIALS] = slice_of(push->remote->credentials);
        fields[GIT_NEW_BRANCH] = slice_of(push->branch);
        fields[GIT_LEASE] = slice_of(push->lease);
    }
    Buffer input = { 0 };
    for (size_t i = 0; i < GIT_FIELDS; i++)
        frames_add(&input, fields[i]);
    bool ok = add_changes(&input, commit->before, commit->after, err) &&
              git_run(repository, push ? GIT_PUSH : GIT_PATCH, commit->branch, buffer_slice(&input),
                      result, err);
    buffer_free(&input);
    return ok;
}

bool git_patch(const Repository *repository, const GitCommit *commit, Buffer *mail, Error *err)
{
    return run(repository, commit, NULL, mail, err);
}

bool git_push(const Repository *repository, const GitCommit *commit, const GitPush *push,
              Buffer *id, Error *err)
{
    return run(repository, commit, push, id, err);
}
