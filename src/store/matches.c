#include "store/matches.h"

#include "game/elo.h"
#include "store/ratings.h"

void stakes_read(Db *db, int64_t table, Stakes *stakes)
{
    *stakes = (Stakes){ 0 };
    Rows *rows = db_query(db, "SELECT began, grace, unrated FROM stakes WHERE table_id = ?1",
                          VALUES(sql_int(table)));
    if (!db_next(rows))
        return;
    stakes->began = db_int(rows, 0);
    stakes->grace = db_int(rows, 1);
    db_copy_text(rows, 2, stakes->unrated, sizeof stakes->unrated);
    rows = db_query(db,
                    "SELECT seat, account, forfeited, missed_since FROM contenders"
                    " WHERE table_id = ?1 ORDER BY seat",
                    VALUES(sql_int(table)));
    while (stakes->count < SEATS_MAX && db_next(rows))
        stakes->contenders[stakes->count++] = (Contender){ (Viewer)db_int(rows, 0), db_int(rows, 1),
                                                           db_int(rows, 2), db_int(rows, 3) };
}

void stakes_save(Db *db, int64_t table, const Stakes *stakes)
{
    db_run(db, "DELETE FROM contenders WHERE table_id = ?1", VALUES(sql_int(table)));
    db_run(db, "DELETE FROM stakes WHERE table_id = ?1", VALUES(sql_int(table)));
    if (stakes->began)
        db_run(db, "INSERT INTO stakes (table_id, began, grace, unrated) VALUES (?1, ?2, ?3, ?4)",
               VALUES(sql_int(table), sql_int(stakes->began), sql_int(stakes->grace),
                      sql_text(stakes->unrated)));
    for (size_t i = 0; i < stakes->count; i++) {
        const Contender *contender = &stakes->contenders[i];
        db_run(db,
               "INSERT INTO contenders (table_id, seat, account, forfeited, missed_since)"
               " VALUES (?1, ?2, ?3, ?4, ?5)",
               VALUES(sql_int(table), sql_int(contender->seat), sql_int(contender->account),
                      sql_int(contender->forfeited), sql_int(contender->missed_since)));
    }
}

/* One more than the number who did better, whatever gaps the game or a forfeit has left. */
static int place_among(const ResultRow *result, const PlacingRow *placing)
{
    int place = 1;
    for (size_t i = 0; i < result->count; i++)
        place += result->placings[i].place < placing->place;
    return place;
}

static Finish finish_of(const ResultRow *result, const PlacingRow *placing)
{
    if (place_among(result, placing) > 1)
        return FINISH_LOST;
    for (size_t i = 0; i < result->count; i++) {
        if (result->placings[i].place != placing->place)
            return FINISH_WON;
    }
    return FINISH_DREW;
}

static void rate(Db *db, const TableRow *table, const ResultRow *result, Rated *players)
{
    for (size_t i = 0; i < result->count; i++) {
        const PlacingRow *placing = &result->placings[i];
        players[i] = (Rated){ placing->place, ratings_of(db, table->pack, placing->account.id) };
    }
    elo_rate(players, result->count);
    ratings_name_game(db, table->pack, table->game);
    for (size_t i = 0; i < result->count; i++)
        ratings_save(db, table->pack, result->placings[i].account.id, players[i].after,
                     finish_of(result, &result->placings[i]));
}

int64_t results_add(Db *db, const TableRow *table, const ResultRow *result)
{
    int64_t id = db_run(db,
                        "INSERT INTO results (table_id, seq, time, pack, rated, unrated)"
                        " SELECT id, ?2, ?3, pack, ?4, ?5 FROM tables WHERE id = ?1 AND closed = 0"
                        " RETURNING id",
                        VALUES(sql_int(table->id), sql_int(result->seq), sql_int(result->time),
                               sql_int(result->rated), sql_text(result->unrated)));
    if (!id)
        return 0;
    Rated players[SEATS_MAX] = { 0 };
    if (result->rated)
        rate(db, table, result, players);
    for (size_t i = 0; i < result->count; i++) {
        const PlacingRow *placing = &result->placings[i];
        db_run(db,
               "INSERT INTO placings (result, seat, account, place, score, forfeited,"
               " rating_before, rating_after) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
               VALUES(sql_int(id), sql_int(placing->seat), sql_int(placing->account.id),
                      sql_int(place_among(result, placing)), sql_int(placing->score),
                      sql_int(placing->forfeited),
                      result->rated ? sql_int(players[i].before) : SQL_NULL,
                      result->rated ? sql_int(players[i].after) : SQL_NULL));
    }
    return id;
}

static void read_placings(Db *db, ResultRow *result)
{
    Rows *rows = db_query(
        db,
        "SELECT seat, place, score, forfeited, rating_before, rating_after, " ACCOUNT_COLUMNS
        " FROM placings p JOIN accounts a ON a.id = p.account"
        " WHERE result = ?1 ORDER BY place, seat",
        VALUES(sql_int(result->id)));
    for (result->count = 0; result->count < SEATS_MAX && db_next(rows); result->count++) {
        PlacingRow *placing = &result->placings[result->count];
        *placing = (PlacingRow){
            .seat = (Viewer)db_int(rows, 0),
            .place = (int)db_int(rows, 1),
            .score = db_int(rows, 2),
            .forfeited = db_int(rows, 3),
            .rating_before = db_int(rows, 4),
            .rating_after = db_int(rows, 5),
        };
        accounts_from_row(rows, 6, &placing->account);
    }
}

bool results_read(Db *db, int64_t id, ResultRow *result)
{
    Rows *rows = db_query(db, "SELECT seq, time, rated, unrated FROM results WHERE id = ?1",
                          VALUES(sql_int(id)));
    if (!db_next(rows))
        return false;
    result->id = id;
    result->seq = db_int(rows, 0);
    result->time = db_int(rows, 1);
    result->rated = db_int(rows, 2);
    db_copy_text(rows, 3, result->unrated, sizeof result->unrated);
    read_placings(db, result);
    return true;
}

int64_t results_latest(Db *db, int64_t table)
{
    return db_run(db, "SELECT id FROM results WHERE table_id = ?1 ORDER BY id DESC LIMIT 1",
                  VALUES(sql_int(table)));
}

int64_t results_rated_before(Db *db, const char *pack, int64_t account, int64_t before)
{
    return db_run(db,
                  "SELECT p.result FROM placings p JOIN results r ON r.id = p.result"
                  " WHERE p.account = ?2 AND p.result < ?3 AND p.rating_after IS NOT NULL"
                  " AND r.pack = ?1 ORDER BY p.result DESC LIMIT 1",
                  VALUES(sql_text(pack), sql_int(account), sql_int(before)));
}
