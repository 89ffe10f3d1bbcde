/* How the server talks to toybox-git. Its arguments are the job's name, where it may fetch from (as
 * for toybox-fetch), the most seconds, an empty folder to work in, a URL and a branch.
 *
 * It reports progress as worker/worker.h has it, and then answers as worker/asking.h does. */
#pragma once

#define GIT_PROGRAM "toybox-git"

/* Gives what `git ls-remote --symref` prints of HEAD and the branches. */
#define GIT_LIST "list"

/* Gives a frame for the path of each of the branch's files, and one for its bytes. */
#define GIT_FETCH "fetch"

/* The next two make one commit. They read a frame for each GitField, and then the changes: a
 * GitChange as a number, a frame for the path within the game, and one for the bytes. Nothing that
 * is secret or that a person typed is among the arguments. */

/* Gives the commit as a mail. */
#define GIT_PATCH "patch"

/* Gives the id of the commit that it pushed. */
#define GIT_PUSH "push"

typedef enum {
    GIT_PARENT,
    GIT_FOLDER, /* where the game lies: "" or "a/b/" */
    GIT_AUTHOR, /* `Name <address>`, as is the next */
    GIT_COMMITTER,
    GIT_MESSAGE,
    GIT_REMOTE,      /* a URL without credentials */
    GIT_CREDENTIALS, /* for HTTP's Basic scheme, or empty */
    GIT_NEW_BRANCH,
    GIT_LEASE, /* the commit that the branch may be at, if it exists */
    GIT_FIELDS,
} GitField;

typedef enum {
    GIT_DELETE, /* these come first, so that a folder can take a file's place */
    GIT_WRITE,
} GitChange;

enum { GIT_LIST_BYTES_MAX = 1 << 20 };
