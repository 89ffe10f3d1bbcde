/* The workshop's drafts: the files that each began with, which are its base, and the changes since.
 * Files share their bytes with packs' versions. draft_files.c has all that concerns files. */
#pragma once

#include "base/limits.h"
#include "store/tables.h"

/* With its number, the id of a draft's pack. No folder or added pack can have one like it. */
#define DRAFT_PREFIX "draft/"
#define IS_DRAFT(pack) "(substr(" pack ", 1, length('" DRAFT_PREFIX "')) = '" DRAFT_PREFIX "')"

enum {
    DRAFT_ID_SIZE = sizeof DRAFT_PREFIX + INT_TEXT_SIZE,
    DRAFT_ENGINE_SIZE = 16,
    DRAFT_URL_SIZE = 2049,
    DRAFT_COMMIT_SIZE = 65,
    DRAFT_CHANGES_KEPT = 200,
    DRAFT_ANY_BASE = -1,
};

/* The game that a draft is a copy of. Each is "" where it does not apply. */
typedef struct {
    char pack[TITLE_SIZE];
    char name[TITLE_SIZE];
    char url[DRAFT_URL_SIZE];
    char branch[BRANCH_SIZE]; /* as the repository names it, even the main one */
    char commit[DRAFT_COMMIT_SIZE];
    char folder[PACK_PATH_BYTES_MAX + 1]; /* before each path in the repository: "" or "a/b/" */
} DraftSource;

typedef struct {
    int64_t id;
    int64_t owner;
    char name[TITLE_SIZE];
    char engine[DRAFT_ENGINE_SIZE];
    int64_t changed;
    int64_t revision;                /* rises with every change to a file */
    char version[PACK_VERSION_SIZE]; /* the last good one, or "" */
    DraftSource source;
} DraftRow;

typedef ARRAY(DraftRow) DraftRows;

void drafts_name_pack(int64_t draft, char id[DRAFT_ID_SIZE]);

/* The number in such an id, or 0 for any other pack's. */
int64_t drafts_number_in(const char *id);

/* False alike for a draft that does not exist and for somebody else's. */
bool drafts_find(Db *db, int64_t id, int64_t owner, DraftRow *draft);

/* Replaces the list, last changed first. */
void drafts_list(Db *db, int64_t owner, DraftRows *drafts);

/* Refuses if the account's changed files have no room for `more` bytes. */
bool drafts_have_bytes(Db *db, int64_t owner, int64_t more, const Limits *limits, Error *err);

/* Refuses if that is too many for one draft. */
bool drafts_allow_files(int64_t files, const Limits *limits, Error *err);

/* Refuses if the account has no room for one more draft, whose base counts as `base_bytes`. */
bool drafts_have_room(Db *db, int64_t owner, int64_t base_bytes, const Limits *limits, Error *err);

/* Sets `draft->id`. Nothing finds it until drafts_keep_base_part has stored all of its base. */
void drafts_add(Db *db, DraftRow *draft, int64_t base_bytes);
void drafts_rename(Db *db, int64_t id, const char *name);
void drafts_set_engine(Store *store, int64_t id, const char *engine);

/* With its files, its lasting store and its hold on a version. Its tables are closed. */
void drafts_remove(Db *db, int64_t id);

/* Removes those whose base was never all stored. Only while none is being started. */
void drafts_remove_unfinished(Db *db, int64_t begun_before);

/* Stores some of the files from index `from` on, and returns the index to go on from. */
size_t drafts_keep_base_part(Db *db, int64_t id, const Pack *base, size_t from);

typedef enum {
    DRAFT_NOW,
    DRAFT_BASE,
} DraftSide;

/* Adds a few of the files that follow the pack's last one, named pictures included. Call it in job
 * after job until it is false, and then seal the pack. */
bool drafts_read_part(Db *db, int64_t id, DraftSide side, Pack *pack);

/* Appends the file as it was at that revision, unless `data` is NULL. False if there was none. */
bool drafts_read_file(Db *db, int64_t id, const char *path, int64_t revision, Buffer *data);

typedef struct {
    const char *path;
    int64_t base;       /* the file's revision that this was made from; 0 if it does not exist */
    const Slice *bytes; /* NULL to delete it */
    int64_t time;
} DraftChange;

/* Fills the file's new revision. A stale base is ERR_CONFLICT, and nothing else is. */
bool drafts_change(Db *db, const DraftRow *draft, const DraftChange *change, const Limits *limits,
                   int64_t *revision, Error *err);

/* Notes that a window may know of every revision so far, so that no later save absorbs one. */
void drafts_note_shown(Db *db, int64_t id);

/* A list of the protocol's `DraftFile`s that is being written, a few at a time. */
typedef struct {
    int64_t since; /* only those changed after it, deleted ones too; or -1 for all that exist */
    char after[PACK_PATH_BYTES_MAX + 1]; /* the last path written */
} DraftCursor;

/* Each appends to an open JSON list. The first is false when there were no more. */
bool drafts_write_files(Db *db, int64_t id, DraftCursor *cursor, Buffer *out);
void drafts_write_history(Db *db, int64_t id, Buffer *out);
