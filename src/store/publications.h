/* What has been published from drafts, and the branches that they have pushed. */
#pragma once

#include "base/json.h"
#include "store/tables.h"

/* A draft has at most one publication of each kind. */
typedef enum {
    PUBLISHED_SHARED,
    PUBLISHED_SUBMITTED,
    PUBLISHED_PUBLIC,
    PUBLISHED_KINDS,
} PublishedKind;

/* As the database and the protocol spell them. */
extern const char *const published_kind_names[PUBLISHED_KINDS];

enum { PUBLICATION_PACK_SIZE = sizeof "submitted/" + INT_TEXT_SIZE };

typedef struct {
    int64_t id;
    int64_t draft;
    PublishedKind kind;
    int64_t owner;
    char name[TITLE_SIZE];
    char version[PACK_VERSION_SIZE]; /* "" once it has been declined or taken down */
    int64_t bytes;
    int64_t time;
} Publication;

/* No folder or added pack can have an id like it. */
void publications_name_pack(int64_t draft, PublishedKind kind, char id[PUBLICATION_PACK_SIZE]);

/* True for the id of a pack that only some people may know of. */
bool publications_is_private_pack(const char *id);

/* False when there is none. */
bool publications_find(Db *db, int64_t id, Publication *publication);

/* Lists of the protocol's `Publication`s, oldest first, which the caller releases. */
json_t *publications_in_lobbies(Db *db);
json_t *publications_of_draft(Db *db, int64_t draft);
json_t *publications_of_owner(Db *db, int64_t owner);
json_t *publications_waiting(Db *db);

/* What there is besides the one that `publication` would replace. */
typedef struct {
    int64_t count;
    int64_t bytes;
    int64_t owners_count; /* with those declined or taken down, until they are cleared */
    int64_t owners_bytes;
    int64_t waiting;
    int64_t owners_waiting;
} PublicationTotals;

PublicationTotals publications_total(Db *db, const Publication *publication);

/* Adds or replaces the draft's one of that kind, and sets its `id`. Its version must be stored. */
void publications_put(Db *db, Publication *publication);

/* Leaves only a note for its author. */
void publications_refuse(Db *db, int64_t id, const char *reason, int64_t time);
void publications_remove(Db *db, int64_t id);

/* Each is false when that changed nothing. */
bool publications_add_person(Db *db, int64_t id, int64_t account);
bool publications_remove_person(Db *db, int64_t id, int64_t account);

/* `accounts` is a JSON list of ids. */
void publications_keep_only_people(Db *db, int64_t id, Slice accounts);

typedef struct {
    int64_t draft;
    int64_t owner;
    const char *branch;
    const char *commit;
    int64_t time;
} PushedBranch;

/* A list of {name, commit, time}, last pushed first, which the caller releases. */
json_t *publications_branches(Db *db, int64_t draft);
int64_t publications_count_branches(Db *db, int64_t owner, int64_t made_since);
void publications_note_branch(Db *db, const PushedBranch *pushed);
