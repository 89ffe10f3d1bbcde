/* Who came where: placing a rated match's contenders, storing a result and telling it. */
#include <limits.h>
#include <stdlib.h>

#include "game/elo.h"
#include "host/people/profile.h"
#include "host/referee/referee.h"

enum { ABANDONED_AFTER_DAYS = 30 };

static json_t *describe_placing(const PlacingRow *placing, bool rated)
{
    json_t *described = json_pack("{so si sI sb}", "person", profile_person(&placing->account),
                                  "place", placing->place, "score", (json_int_t)placing->score,
                                  "forfeited", placing->forfeited);
    int64_t after = elo_points(placing->rating_after);
    if (rated)
        json_object_update_new(described,
                               json_pack("{sI sI}", "rating", (json_int_t)after, "change",
                                         (json_int_t)(after - elo_points(placing->rating_before))));
    return described;
}

json_t *results_describe(const ResultRow *result)
{
    json_t *placings = json_array();
    for (size_t i = 0; i < result->count; i++)
        json_array_append_new(placings, describe_placing(&result->placings[i], result->rated));
    return json_pack("{sI sI sb ss* so}", "id", (json_int_t)result->id, "time",
                     (json_int_t)result->time, "rated", result->rated, "unrated",
                     result->unrated[0] ? result->unrated : NULL, "placings", placings);
}

typedef struct {
    Job job;
    Table *table;
    TableRow row;
    ResultRow told;
    bool kept;
    ResultRow stored; /* with the ratings */
} Posting;

static void store_result(Job *job, Db *db, Log *log)
{
    Posting *posting = OWNER_OF(job, Posting, job);
    int64_t id = results_add(db, &posting->row, &posting->told);
    posting->kept = results_read(db, id, &posting->stored);
}

static void result_stored(Job *job)
{
    Posting *posting = OWNER_OF(job, Posting, job);
    Table *table = posting->table;
    if (posting->kept && !job->failed) {
        json_decref(table->referee->result);
        json_t *result = table->referee->result = results_describe(&posting->stored);
        room_send_json(&table->room, json_pack("{ss sO}", "type", "result", "result", result));
    }
    table->jobs--;
    free(posting);
}

void results_post(Table *table, const ResultRow *result)
{
    Posting *posting = memory_new(sizeof *posting);
    posting->job = (Job){ .work = store_result, .done = result_stored };
    posting->table = table;
    posting->row = table->row;
    posting->told = *result;
    table->jobs++;
    table->room.ticket = store_submit(table->host->store, &posting->job);
}

size_t results_forfeit(Stakes *stakes, Contender *contender)
{
    size_t gone = 1;
    for (size_t i = 0; i < stakes->count; i++)
        gone += stakes->contenders[i].forfeited > 0;
    contender->forfeited = (int64_t)gone;
    return stakes->count - gone;
}

const json_t *results_placing_of(const json_t *placings, Viewer seat)
{
    size_t index = 0;
    const json_t *placing = NULL;
    json_array_foreach(placings, index, placing) {
        if (json_int_at(placing, "seat") == seat)
            return placing;
    }
    return NULL;
}

/* Whoever forfeited comes last, unless the game has counted them a loser itself: they may have
 * been knocked out before they left. Anybody else whom it leaves out did not take part. */
void results_place_contenders(const Stakes *stakes, const json_t *placings, ResultRow *result)
{
    for (size_t i = 0; i < stakes->count; i++) {
        const Contender *contender = &stakes->contenders[i];
        const json_t *placing = results_placing_of(placings, contender->seat);
        int place = placings ? (int)json_int_at(placing, "place") : 1;
        if (contender->forfeited && place <= 1)
            place = INT_MAX - (int)contender->forfeited;
        if (place > 0)
            result->placings[result->count++] =
                (PlacingRow){ contender->seat, (Account){ .id = contender->account }, place,
                              json_int_at(placing, "score"), contender->forfeited > 0 };
    }
    result->rated = result->count > 1;
}

bool results_settle_closing(Db *db, const TableRow *table, int64_t now, Error *err)
{
    Stakes stakes;
    stakes_read(db, table->id, &stakes);
    for (size_t i = 0; i < stakes.count; i++) {
        Contender *contender = &stakes.contenders[i];
        if (contender->account != table->host || contender->forfeited)
            continue;
        ResultRow result = { .time = now };
        results_forfeit(&stakes, contender);
        results_place_contenders(&stakes, NULL, &result);
        results_add(db, table, &result);
        return true;
    }
    return stakes.count == 0 || now - stakes.began > ABANDONED_AFTER_DAYS * 86400000LL ||
           fail(err, ERR_RATED,
                "Others are playing a rated match here. The table can be closed when it ends, or "
                "%d days after it began.",
                ABANDONED_AFTER_DAYS);
}
