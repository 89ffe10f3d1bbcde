/* The operator's list of where drafts of each repository may be pushed. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

typedef struct {
    char *repository;
    char *url;         /* without its name and password */
    char *credentials; /* those, for HTTP's Basic scheme; "" when there are none */
} Remote;

/* Zero is empty. */
typedef ARRAY(Remote) Remotes;

/* Each line is a repository's address and then the one to push to, or a comment after `#`. No
 * refusal quotes the file. Either way the caller frees `remotes`. */
bool git_remotes_read(const char *path, Remotes *remotes, Error *err);
void git_remotes_free(Remotes *remotes);

/* NULL when there is none. A final slash or ".git" makes no difference. */
const Remote *git_remotes_find(const Remotes *remotes, const char *repository);
