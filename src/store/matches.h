/* Matches: what is at stake in those under way, and the results of those that are over. */
#pragma once

#include "game/parts.h"
#include "store/tables.h"

enum { REASON_SIZE = 80 };

typedef struct {
    Viewer seat;
    int64_t account;
    int64_t forfeited;    /* 1 for the first to, and so on; 0 while they play on */
    int64_t missed_since; /* when they vanished with the game waiting for them, or 0 */
} Contender;

/* Zero is no match. It is rated for as long as it has contenders. */
typedef struct {
    int64_t began;
    int64_t grace; /* the table's when it began, which the host can no longer change */
    char unrated[REASON_SIZE];
    size_t count;
    Contender contenders[SEATS_MAX];
} Stakes;

typedef struct {
    Viewer seat;
    Account account; /* only its id is stored */
    int place;
    int64_t score;
    bool forfeited;
    int64_t rating_before;
    int64_t rating_after;
} PlacingRow;

typedef struct {
    int64_t id; /* 0 until it is stored */
    int64_t seq;
    int64_t time;
    bool rated;
    char unrated[REASON_SIZE];
    size_t count;
    PlacingRow placings[SEATS_MAX];
} ResultRow;

void stakes_read(Db *db, int64_t table, Stakes *stakes);
void stakes_save(Db *db, int64_t table, const Stakes *stakes);

/* Stores it, moves the ratings if it is rated, and returns its id. At a closed table, where
 * everything has been settled, it does nothing and returns 0. */
int64_t results_add(Db *db, const TableRow *table, const ResultRow *result);

/* With the winner first. False when there is none. */
bool results_read(Db *db, int64_t id, ResultRow *result);

int64_t results_latest(Db *db, int64_t table); /* an id, or 0 */

/* The id of the account's last rated result at the game before that one, or 0. */
int64_t results_rated_before(Db *db, const char *pack, int64_t account, int64_t before);
