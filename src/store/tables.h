/* Tables and their members. What takes a Store is written behind a live table's back. */
#pragma once

#include "pack/pack.h"
#include "store/accounts.h"
#include "store/store.h"

typedef enum {
    ACCESS_PUBLIC,
    ACCESS_INVITE,
    ACCESS_PRIVATE,
    ACCESS_KINDS,
} Access;

typedef enum {
    ROLE_OBSERVER,
    ROLE_PLAYER,
    ROLE_BANNED,
    ROLE_GONE,     /* remembered only so that the seat is not given to somebody else too soon */
    ROLE_KNOCKING, /* never stored */
} Role;

/* What becomes of a vanished player's seat in a game with rules. */
typedef enum {
    ABSENT_GETS_BOT,
    ABSENT_FORFEITS,
} Absent;

/* As the database and the protocol spell them; each ends with NULL. */
extern const char *const access_names[];
extern const char *const role_names[];
extern const char *const absent_names[];

enum {
    TITLE_CHARS_MAX = 64,
    TITLE_SIZE = TITLE_CHARS_MAX * 4 + 1,
    BRANCH_SIZE = 129,
    CODE_SIZE = 17,
    DIGEST_SIZE = 65,
    NO_SEAT = -1,
    GRACE_STANDARD = 1800,
    GRACE_WITH_RULES = 120,
    BOT_NAME_SIZE = 65,
};

typedef struct {
    int64_t id;
    char code[CODE_SIZE];
    char name[TITLE_SIZE];
    int64_t host;
    char game[TITLE_SIZE];
    char pack[TITLE_SIZE];
    char version[PACK_VERSION_SIZE];
    char branch[BRANCH_SIZE]; /* "" on the pack's main line, which alone is rated */
    Access access;
    bool listed;
    char passphrase[DIGEST_SIZE]; /* "" when there is none */
    char secret[DIGEST_SIZE];
    int64_t created;
    int64_t grace; /* seconds that a player may be away; 0 for ever */

    /* For a game with rules. */
    bool rated;
    Absent absent;
    bool open_seats;
    uint64_t waiting; /* a bit for each seat whose person is to move */
} TableRow;

typedef struct {
    Account account;
    Role role;
    int seat;
    int64_t since;        /* what was told to the seat up to this seq was told to somebody else */
    int64_t horizon;      /* the first seq that they may replay, or read in the log after */
    uint64_t extra_seats; /* a bit for each further seat that they play */
    uint64_t reserved_seats; /* likewise, for all that they ever have */
    char bot[BOT_NAME_SIZE]; /* which of the game's bots is playing their seats, or "" */
} MemberRow;

/* An entry that took the table to another version of its pack. It holds the whole state. */
typedef struct {
    int64_t seq;
    char earlier[PACK_VERSION_SIZE];
} Move;

typedef ARRAY(Move) Moves;
typedef ARRAY(TableRow) TableRows;
typedef ARRAY(MemberRow) MemberRows;

/* Sets `table->id`, and seats the host. */
void tables_add(Db *db, TableRow *table);

/* Each is false when there is no such table, or it has been closed. */
bool tables_by_code(Db *db, const char *code, TableRow *table);
bool tables_by_passphrase(Db *db, const char *digest, TableRow *table);

int64_t tables_count_hosted(Db *db, int64_t account);

/* Each replaces the list with up to `most` tables, the last visited first. */
void tables_listed(Db *db, int64_t most, TableRows *tables);
void tables_of_member(Db *db, int64_t account, int64_t most, TableRows *tables);

/* Stores the name, access, listing, passphrase, grace and the settings for a game with rules. */
void tables_save_settings(Db *db, const TableRow *table);

/* Its log and saves stay in the database. */
void tables_close(Db *db, int64_t table);

/* Each replaces the list. */
void tables_members(Db *db, int64_t table, MemberRows *members);
void tables_players(Db *db, int64_t table, MemberRows *players);

/* The body of the table's ACTION_SET_UP, as JSON, or empty. The second replaces `set_up`. */
void tables_save_set_up(Db *db, int64_t table, Slice set_up);
void tables_read_set_up(Db *db, int64_t table, Buffer *set_up);

/* The first replaces the list, earliest first. The second stores the table's new version too. */
void tables_moves(Db *db, int64_t table, Moves *moves);
void tables_add_move(Store *store, const TableRow *table, const Move *move);

/* The salt for every passphrase. */
void tables_salt(Db *db, char salt[DIGEST_SIZE]);

Ticket tables_save_host_and_secret(Store *store, const TableRow *table);
Ticket tables_save_member(Store *store, int64_t table, const MemberRow *member);
Ticket tables_remove_member(Store *store, int64_t table, int64_t account);
void tables_save_waiting(Store *store, int64_t table, uint64_t waiting);
void tables_note_visit(Store *store, int64_t table, int64_t now);
