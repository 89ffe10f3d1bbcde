/* One commit on top of another repository's, and the two ways in which it leaves. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "worker/git_job.h"

#define COMMIT_REF "refs/heads/draft"

typedef struct {
    const char *url;
    const char *fields[GIT_FIELDS];
} Commit;

/* committing.c. Reads the job's input, fetches the parent, which is in the history of `branch` (""
 * for the main one), and leaves the commit at COMMIT_REF. */
bool committing_make(Commit *commit, const char *url, const char *branch, Error *err);

/* mailing.c */
bool mailing_write(Buffer *answer, Error *err);

/* pushing.c. No refusal quotes the remote, which knows the credentials. */
bool pushing_send(const Commit *commit, Buffer *answer, Error *err);
