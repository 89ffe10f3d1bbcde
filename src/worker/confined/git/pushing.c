/* The commit as a branch of the operator's remote. Git finds the address and the credentials in the
 * settings of the scratch repository, since anybody on the machine can read its arguments. */
#include "base/memory.h"
#include "base/text.h"
#include "worker/confined/git/committing.h"
#include "worker/confined/git/running.h"

#define REMOTE "target"

/* Nothing is freed: the process is about to end. */
static Buffer ref;
static Buffer output;

static bool run(const char *const *arguments, Error *err)
{
    buffer_clear(&output);
    return running_git(arguments, NO_INPUT, GIT_LIST_BYTES_MAX, &output, err);
}

static bool name_remote(const Commit *commit, Error *err)
{
    static Buffer settings;
    const char *url = commit->fields[GIT_REMOTE];
    const char *credentials = commit->fields[GIT_CREDENTIALS];
    buffer_printf(&settings, "[remote \"" REMOTE "\"]\nurl = %s\n", url);
    if (credentials[0])
        buffer_printf(&settings, "[http \"%s\"]\nextraHeader = Authorization: Basic %s\n", url,
                      credentials);
    running_allow_plain();
    return running_append("repository/config", buffer_slice(&settings), err);
}

static bool has_said(const char *words)
{
    return strstr(buffer_text(&output), words) || strstr(running_remarks(), words);
}

static bool explain(Error *err)
{
    static const char *const causes[][2] = {
        { "could not read Username", "The remote does not accept this server's credentials." },
        { "returned error: 403", "The remote does not let this server push." },
        { "' not found", "The remote has no such repository." },
        { "returned error: 30", "The remote has moved." },
        { "Failed to connect", "The remote does not answer." },
        { "Could not resolve", "The remote's site was not found." },
        { "[remote rejected]", "The remote's own rules refuse that branch or commit." },
    };
    if (err->code != ERR_INVALID)
        return false;
    if (has_said("(stale info)"))
        return fail(err, ERR_CONFLICT, "That branch has just been changed. Choose another name.");
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (has_said(causes[i][0]))
            return fail(err, ERR_INVALID, "%s Tell whoever runs this server.", causes[i][1]);
    }
    return fail(err, ERR_INVALID, "The push failed. Tell whoever runs this server.");
}

/* A line is `ref: REF<tab>HEAD` or `COMMIT<tab>REF`. `*expected` is "" unless the branch exists. */
static bool check_branch(const Commit *commit, const char **expected, Error *err)
{
    const char *name = buffer_text(&ref);
    if (!run((const char *[]){ "ls-remote", "--symref", REMOTE, "HEAD", name, NULL }, err))
        return explain(err);
    const char *lease = commit->fields[GIT_LEASE];
    buffer_text(&output);
    for (char *rest = output.data, *line; (line = strsep(&rest, "\n"));) {
        const char *value = strsep(&line, "\t");
        if (text_starts_with(value, "ref: ") && strcmp(value + strlen("ref: "), name) == 0)
            return fail(err, ERR_CONFLICT,
                        "That is the remote's main branch. Choose another name.");
        if (!line || strcmp(line, name) != 0)
            continue;
        if (strcmp(value, lease) != 0)
            return fail(err, ERR_CONFLICT, "%s Choose another name.",
                        lease[0] ? "Somebody else has changed that branch since it was pushed."
                                 : "The remote has a branch of that name already.");
        *expected = lease;
    }
    return true;
}

/* The lease has the remote refuse it, too, if the branch is no longer as it was seen. */
static bool push(const Commit *commit, const char *expected, Error *err)
{
    static Buffer lease;
    static Buffer refspec;
    buffer_printf(&lease, "--force-with-lease=%s:%s", buffer_text(&ref), expected);
    buffer_printf(&refspec, COMMIT_REF ":%s", buffer_text(&ref));
    const char *arguments[] = { "push", "--porcelain",         buffer_text(&lease),
                                REMOTE, buffer_text(&refspec), NULL };
    if (run(arguments, err))
        return true;
    if (!has_said("shallow update not allowed"))
        return explain(err);
    /* A fork that has fallen behind needs the parent's history too. */
    const char *deepen[] = { "fetch",
                             "--keep",
                             "--no-tags",
                             "--unshallow",
                             "--",
                             commit->url,
                             commit->fields[GIT_PARENT],
                             NULL };
    return (run(deepen, err) && run(arguments, err)) || explain(err);
}

bool pushing_send(const Commit *commit, Buffer *answer, Error *err)
{
    const char *expected = "";
    buffer_printf(&ref, "refs/heads/%s", commit->fields[GIT_NEW_BRANCH]);
    if (!name_remote(commit, err) || !check_branch(commit, &expected, err) ||
        !push(commit, expected, err) ||
        !run((const char *[]){ "rev-parse", COMMIT_REF, NULL }, err))
        return false;
    const char *id = buffer_text(&output);
    buffer_add(answer, id, strcspn(id, "\n"));
    return true;
}
