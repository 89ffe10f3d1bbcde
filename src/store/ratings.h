/* Each account's rating at each game, as game/elo.h counts them. */
#pragma once

#include "base/json.h"
#include "store/tables.h"

typedef enum {
    FINISH_WON,
    FINISH_DREW,
    FINISH_LOST,
} Finish;

typedef struct {
    Account account;
    int64_t rank; /* from 1, and shared by equal ratings */
    int64_t rating;
    int64_t wins;
    int64_t draws;
    int64_t losses;
} RatingRow;

typedef ARRAY(RatingRow) RatingRows;

/* A newcomer's is ELO_START. */
int64_t ratings_of(Db *db, const char *pack, int64_t account);

/* The game must have been named. */
void ratings_save(Db *db, const char *pack, int64_t account, int64_t rating, Finish finish);
void ratings_name_game(Db *db, const char *pack, const char *name);

/* The protocol's list of `RatedGame`, the most played first. The caller releases it. */
json_t *ratings_games(Db *db);

/* False when they have played no rated match of it. */
bool ratings_find(Db *db, const char *pack, int64_t account, RatingRow *rating);

/* Replaces the list with up to `most`, the best first. */
void ratings_leaders(Db *db, const char *pack, int64_t most, RatingRows *leaders);
