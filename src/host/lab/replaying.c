/* Plays one game of a run again, and makes its entries the log of a new table. The caller has every
 * seat there, and so can look through anybody's eyes and play on from any moment. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/frames.h"
#include "host/lab/lab.h"
#include "host/routes.h"
#include "store/states.h"
#include "trial/series.h"

enum {
    LOG_BYTES_MAX = 32 * 1024 * 1024,
    BATCH_BYTES = 128 * 1024,
    SECONDS_MAX = 100,
};

typedef struct {
    Chore chore;
    Call *call;
    json_t *series;
    int64_t game;
    int64_t deadline;
    bool is_given_up;
    Buffer log; /* two frames for each entry */
    Buffer snapshot;
    Audience seats;
    Slice unstored;
    int64_t seq;       /* of the last entry stored */
    int64_t first_seq; /* at which the match had begun */
} Replaying;

static void free_state(Call *call)
{
    Replaying *replaying = call->state;
    map_remove(&call->host->lab->replayers, map_int_key(&call->me.id));
    json_decref(replaying->series);
    buffer_free(&replaying->log);
    buffer_free(&replaying->snapshot);
    free(replaying);
}

static bool keep_entry(void *context, const Request *request, const Outcome *outcome)
{
    Replaying *replaying = context;
    if (outcome->verdict == VERDICT_ACCEPTED) {
        frames_add(&replaying->log, buffer_slice(&outcome->text));
        frames_add(&replaying->log, buffer_slice(&outcome->events_text));
        replaying->seats = outcome->seats;
        if (!replaying->first_seq && outcome->in_match)
            replaying->first_seq = outcome->seq;
    }
    replaying->is_given_up |= replaying->log.size > LOG_BYTES_MAX ||
                              host_time() > replaying->deadline ||
                              replaying->chore.chores->cancelled;
    return !replaying->is_given_up;
}

static void play_again(Chore *chore)
{
    Replaying *replaying = OWNER_OF(chore, Replaying, chore);
    const Call *call = replaying->call;
    lab_give_way();
    replaying->deadline = host_time() + (int64_t)SECONDS_MAX * 1000;
    Rerun rerun = { rules_runner_blocking(call->ruleset, call->host->limits), keep_entry, replaying,
                    &replaying->snapshot };
    json_decref(series_play_again(replaying->series, replaying->game, rerun));
    replaying->unstored = buffer_slice(&replaying->log);
}

static void played_again(Chore *chore)
{
    call_resume(OWNER_OF(chore, Replaying, chore)->call, true);
}

static json_t *ticket(const char *table, int64_t seq)
{
    return json_pack("{ss sI}", "table", table, "seq", (json_int_t)seq);
}

static bool open_table(Call *call, Db *db)
{
    const Replaying *replaying = call->state;
    lab_open_table(db, &call->table, replaying->seats);
    call->answer = ticket(call->table.code, replaying->first_seq);
    return true;
}

static bool announce(Call *call)
{
    call->host->tables_changed = true;
    return true;
}

static bool wait_for_disk(Call *call, Db *db)
{
    return true;
}

/* A little at a time, so that no table's move waits behind it. */
static bool store_entries(Call *call)
{
    Replaying *replaying = call->state;
    Store *store = call->host->store;
    LogRow row = { .table = call->table.id, .time = call->now };
    for (size_t bytes = 0; frames_take(&replaying->unstored, &row.body) &&
                           frames_take(&replaying->unstored, &row.events);) {
        row.seq = ++replaying->seq;
        store_append(store, &row);
        bytes += row.body.size + row.events.size;
        if (bytes >= BATCH_BYTES)
            return call_store(call, wait_for_disk, store_entries);
    }
    if (replaying->snapshot.size > 0)
        snapshots_add(store, row.table, replaying->seq, slice_of(""),
                      buffer_slice(&replaying->snapshot));
    return call_store(call, open_table, announce);
}

/* It is closed until its log is whole. */
static bool add_table(Call *call, Db *db)
{
    const Replaying *replaying = call->state;
    if (!routes_begin_table(call, db))
        return false;
    TableRow *table = &call->table;
    snprintf(table->name, sizeof table->name, "Lab replay: game %" PRId64, replaying->game + 1);
    snprintf(table->branch, sizeof table->branch, LAB_BRANCH);
    table->access = ACCESS_PRIVATE;
    table->listed = table->open_seats = false;
    table->grace = 0;
    tables_add(db, table);
    tables_close(db, table->id);
    return true;
}

static bool store_table(Call *call)
{
    const Replaying *replaying = call->state;
    if (replaying->is_given_up)
        return fail(&call->error, ERR_LIMIT, "That game is too long to replay here.");
    if (replaying->seats == NOBODY)
        return fail(&call->error, ERR_CONFLICT, "That game never began, so it has no replay.");
    return call_store(call, add_table, store_entries);
}

static bool find_peoples_game(Call *call, const LabGames *games, int64_t id)
{
    for (size_t i = 0; !call->answer && i < games->count; i++) {
        if (games->items[i].id == id && games->items[i].table[0])
            call->answer = ticket(games->items[i].table, games->items[i].seq);
    }
    return call->answer || fail(&call->error, ERR_NOT_FOUND, "You are not at that game's table.");
}

bool route_lab_replay(Call *call)
{
    const LabRun *run = lab_find_run(call);
    Lab *lab = call->host->lab;
    Error *err = &call->error;
    int64_t side = 0;
    int64_t game = 0;
    if (!run || !json_may_int(call->body, "side", 0, (int64_t)run->side_count - 1, &side, err) ||
        !json_need_int(call->body, "game", -JSON_SAFE_INT, run->games - 1, &game, err))
        return false;
    if (!run->is_done)
        return fail(err, ERR_CONFLICT, "That playtest has not ended.");
    if (game < 0)
        return find_peoples_game(call, &run->sides[side].of_people, -game);
    if (map_get(&lab->replayers, map_int_key(&call->me.id)))
        return fail(err, ERR_TOO_FAST, "Your last replay is still being made. Wait a moment.");
    if (!host_count_read(call->host, call->me.id, err))
        return false;
    map_put(&lab->replayers, map_int_key(&call->me.id), call);
    Replaying *replaying = call->state = memory_new(sizeof *replaying);
    *replaying = (Replaying){
        { call->me.id, play_again, played_again }, call, json_deep_copy(run->series), game
    };
    call->release = free_state;
    call->ruleset = catalog_hold(call->host->catalog, run->sides[side].ruleset);
    chores_add(&lab->replaying, &replaying->chore);
    return call_wait(call, store_table);
}
