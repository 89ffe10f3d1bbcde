/* Leaderboards, and each player's rated matches. */
#include <stdlib.h>

#include "base/text.h"
#include "game/elo.h"
#include "host/people/profile.h"
#include "host/referee/referee.h"
#include "host/routes.h"
#include "store/ratings.h"

enum {
    LEADERS_SHOWN = 100,
    MATCHES_SHOWN = 50,
};

static json_t *describe(const RatingRow *row)
{
    return json_pack("{so sI sI sI sI sI}", "person", profile_person(&row->account), "rank",
                     (json_int_t)row->rank, "rating", (json_int_t)elo_points(row->rating), "wins",
                     (json_int_t)row->wins, "draws", (json_int_t)row->draws, "losses",
                     (json_int_t)row->losses);
}

static json_t *rating_or_null(Db *db, const char *pack, int64_t account)
{
    RatingRow row;
    return ratings_find(db, pack, account, &row) ? describe(&row) : json_null();
}

static bool read_games(Call *call, Db *db)
{
    call->answer = json_pack("{so}", "games", ratings_games(db));
    return true;
}

bool route_rated_games(Call *call)
{
    return call_read(call, read_games);
}

/* Into the call's `table`, since only the loop may look at the request. */
bool routes_read_game(Call *call)
{
    const char *game = http_argument(call->request, "game");
    if (!game)
        return fail(&call->error, ERR_INVALID, "Name the game in the query, as ?game=ID.");
    text_copy(call->table.pack, sizeof call->table.pack, game);
    return true;
}

static bool read_leaders(Call *call, Db *db)
{
    RatingRows rows = { 0 };
    ratings_leaders(db, call->table.pack, LEADERS_SHOWN, &rows);
    json_t *leaders = json_array();
    for (size_t i = 0; i < rows.count; i++)
        json_array_append_new(leaders, describe(&rows.items[i]));
    free(rows.items);
    call->answer = json_pack("{so so}", "leaders", leaders, "mine",
                             rating_or_null(db, call->table.pack, call->me.id));
    return true;
}

bool route_leaders(Call *call)
{
    return routes_read_game(call) && call_read(call, read_leaders);
}

static bool read_history(Call *call, Db *db)
{
    const char *pack = call->table.pack;
    int64_t account = call->account.id;
    json_t *matches = json_array();
    ResultRow result;
    int64_t next = results_rated_before(db, pack, account, call->id);
    while (json_array_size(matches) < MATCHES_SHOWN && results_read(db, next, &result)) {
        json_array_append_new(matches, results_describe(&result));
        next = results_rated_before(db, pack, account, next);
    }
    call->answer = json_pack("{so so sb}", "rating", rating_or_null(db, pack, account), "matches",
                             matches, "more", next != 0);
    return true;
}

bool route_rating_history(Call *call)
{
    const char *before = http_argument(call->request, "before");
    call->account.id = call->id;
    call->id = INT64_MAX;
    if (before && !text_to_int(before, &call->id))
        return fail(&call->error, ERR_INVALID, "\"before\" must be the id of a match.");
    return routes_read_game(call) && call_read(call, read_history);
}
