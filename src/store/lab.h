/* What the playtest lab keeps: people's finished matches, and versions to compare. */
#pragma once

#include "base/json.h"
#include "store/tables.h"

/* What a match was a match of. */
typedef struct {
    const char *pack;
    const char *version;
    const char *entry; /* or "" */
} LabSubject;

typedef struct {
    int64_t id;
    int64_t seq;
    char table[CODE_SIZE]; /* "" unless the reader may open it */
    Buffer report;
} LabGame;

typedef ARRAY(LabGame) LabGames;

void lab_games_add(Db *db, LabSubject subject, int64_t table, int64_t seq, Slice report);

/* Adds a few games from before the last in `games`, latest first, and returns their bytes. */
size_t lab_games_read_more(Db *db, LabSubject subject, int64_t reader, LabGames *games);
void lab_games_free(LabGames *games);

/* Keeps the version until several others have been noted since. */
void lab_versions_note(Store *store, const char *pack, const char *version, int64_t now);

/* Lists as {version, time}, latest first, those that are kept and were noted or once main. */
json_t *lab_versions_list(Db *db, const char *pack);

/* For a pack that has been removed, since anybody may add another with its id. */
void lab_forget_pack(Store *store, const char *pack);

/* Opens a table that was closed while its log was being filled, and gives its host those seats. */
void lab_open_table(Db *db, const TableRow *table, uint64_t seats);
