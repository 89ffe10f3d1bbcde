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

enum { GIT_LIST_BYTES_MAX = 1 << 20 };
