/* A changed game as one commit of its repository. The last two block, as worker/git.h's do. */
#pragma once

#include "worker/git.h"
#include "worker/git_remotes.h"

/* Every pushed branch is beneath this, so that none takes a name that means something there. */
#define GIT_BRANCH_PREFIX "toybox/"

/* `git am` drops a longer name. */
enum { GIT_NAME_BYTES_MAX = 60 };

/* What a person typed, in forms that git reads as nothing but text. Zero is empty. */
typedef struct {
    Buffer author;
    Buffer committer;
    Buffer message;
} GitWords;

/* Each fills one empty part, or refuses with the reason. */
bool git_word_person(const char *name, const char *email, Buffer *person, Error *err);
bool git_word_message(const char *typed, Buffer *message, Error *err);
void git_words_free(GitWords *words);

/* Takes what is to follow the prefix. */
bool git_check_branch_name(const char *name, Error *err);

typedef struct {
    const char *branch; /* whose history has the parent; "" for the main one */
    const char *parent;
    const char *folder; /* where the game lies: "" or "a/b/" */
    const Pack *before; /* the game as it is there, sealed as is the next */
    const Pack *after;
    const GitWords *words;
} GitCommit;

typedef struct {
    const Remote *remote;
    const char *branch;
    const char *lease; /* the commit that it may be at if it exists, or "" */
} GitPush;

/* Fills the empty `mail`. Both refuse when nothing has changed. */
bool git_patch(const Repository *repository, const GitCommit *commit, Buffer *mail, Error *err);

/* Fills the empty `id` with the commit's. A branch that is not ours to move is ERR_CONFLICT. */
bool git_push(const Repository *repository, const GitCommit *commit, const GitPush *push,
              Buffer *id, Error *err);
