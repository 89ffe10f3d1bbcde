#include "store/ratings.h"

#include "game/elo.h"

#define SELECT_RATINGS                                                                             \
    "SELECT rating, wins, draws, losses, " ACCOUNT_COLUMNS                                         \
    " FROM ratings r JOIN accounts a ON a.id = r.account WHERE pack = ?1"

int64_t ratings_of(Db *db, const char *pack, int64_t account)
{
    Rows *rows = db_query(db, "SELECT rating FROM ratings WHERE pack = ?1 AND account = ?2",
                          VALUES(sql_text(pack), sql_int(account)));
    return db_next(rows) ? db_int(rows, 0) : ELO_START;
}

void ratings_save(Db *db, const char *pack, int64_t account, int64_t rating, Finish finish)
{
    db_run(db,
           "INSERT INTO ratings (pack, account, rating, wins, draws, losses)"
           " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (pack, account) DO UPDATE SET rating = ?3,"
           " wins = ratings.wins + ?4, draws = ratings.draws + ?5, losses = ratings.losses + ?6",
           VALUES(sql_text(pack), sql_int(account), sql_int(rating), sql_int(finish == FINISH_WON),
                  sql_int(finish == FINISH_DREW), sql_int(finish == FINISH_LOST)));
    db_run(db,
           "DELETE FROM ratings WHERE pack = ?1"
           " AND account IN (SELECT id FROM accounts WHERE id = ?2 AND deleted <> 0)",
           VALUES(sql_text(pack), sql_int(account)));
}

void ratings_name_game(Db *db, const char *pack, const char *name)
{
    db_run(db,
           "INSERT INTO rated_games (pack, name) VALUES (?1, ?2)"
           " ON CONFLICT (pack) DO UPDATE SET name = ?2",
           VALUES(sql_text(pack), sql_text(name)));
}

json_t *ratings_games(Db *db)
{
    Rows *rows =
        db_query(db,
                 "SELECT pack, name, (SELECT count(*) FROM ratings r WHERE r.pack = g.pack)"
                 " FROM rated_games g ORDER BY 3 DESC, name",
                 NO_VALUES);
    json_t *games = json_array();
    while (db_next(rows))
        json_array_append_new(games,
                              json_pack("{ss ss sI}", "id", db_text(rows, 0), "name",
                                        db_text(rows, 1), "players", (json_int_t)db_int(rows, 2)));
    return games;
}

static bool next_rating(Rows *rows, RatingRow *rating)
{
    if (!db_next(rows))
        return false;
    *rating = (RatingRow){ .rating = db_int(rows, 0),
                           .wins = db_int(rows, 1),
                           .draws = db_int(rows, 2),
                           .losses = db_int(rows, 3) };
    accounts_from_row(rows, 4, &rating->account);
    return true;
}

bool ratings_find(Db *db, const char *pack, int64_t account, RatingRow *rating)
{
    const char *sql = SELECT_RATINGS " AND account = ?2";
    if (!next_rating(db_query(db, sql, VALUES(sql_text(pack), sql_int(account))), rating))
        return false;
    rating->rank = 1 + db_run(db, "SELECT count(*) FROM ratings WHERE pack = ?1 AND rating > ?2",
                              VALUES(sql_text(pack), sql_int(rating->rating)));
    return true;
}

void ratings_leaders(Db *db, const char *pack, int64_t most, RatingRows *leaders)
{
    Values values = VALUES(sql_text(pack), sql_int(most));
    Rows *rows = db_query(db, SELECT_RATINGS " ORDER BY rating DESC, account LIMIT ?2", values);
    leaders->count = 0;
    for (RatingRow rating, above = { 0 }; next_rating(rows, &rating); above = rating) {
        bool level = above.rank && above.rating == rating.rating;
        rating.rank = level ? above.rank : (int64_t)leaders->count + 1;
        array_push(leaders, rating);
    }
}
