#include "host/referee/referee.h"

#include <sodium.h>
#include <stdlib.h>

static bool is_needed(const Ruleset *ruleset)
{
    return !ruleset->engine->compile || ruleset->engine->standing;
}

void referee_remember(Db *db, int64_t table, Remembered *remembered)
{
    stakes_read(db, table, &remembered->stakes);
    json_decref(remembered->result);
    ResultRow result;
    bool found = results_read(db, results_latest(db, table), &result);
    remembered->result = found ? results_describe(&result) : NULL;
}

void referee_appoint(Table *table, const Remembered *remembered)
{
    if (table->referee || !is_needed(table->ruleset))
        return;
    Referee *referee = table->referee = memory_new(sizeof *referee);
    referee->table = table;
    referee->stakes = remembered->stakes;
    referee->result = json_incref(remembered->result);
    referee->stored_waiting = table->row.waiting;
    referee->watched_at = host_clock(table->host);
    uv_timer_init(table->host->loop, &referee->alarm);
    referee->alarm.data = referee;
}

static void alarm_closed(uv_handle_t *alarm)
{
    free(alarm->data);
}

void referee_free(Referee *referee)
{
    if (!referee)
        return;
    lasting_release(referee);
    json_decref(referee->result);
    buffer_free(&referee->lasting);
    uv_close((uv_handle_t *)&referee->alarm, alarm_closed);
}

static bool would_unrate(const Request *request)
{
    return request->unrated || request->recalled.body.size > 0 || request->kind == REQUEST_DEBUG ||
           request->kind == REQUEST_LOAD || request->kind == REQUEST_CONTINUE ||
           request->kind == REQUEST_MOVE;
}

/* A save from between matches holds the dice, which must tell nothing of a rated match. */
static void stir_dice(Referee *referee, Request *request)
{
    randombytes_buf(referee->entropy, sizeof referee->entropy);
    request->data = (Slice){ referee->entropy, sizeof referee->entropy };
}

bool referee_before(Table *table, Task *task)
{
    Referee *referee = table->referee;
    Request *request = &task->request;
    if (request->kind >= REQUEST_VIEW)
        return true;
    Error err;
    if (would_unrate(request) && !matches_allow_unrating(table, &err)) {
        tasks_refuse_first(table, err.code, err.message);
        return false;
    }
    request->also |= bot_seats_all(table);
    bool rated = referee->stakes.count > 0 || (table->row.rated && !matches_hindrance(table));
    if (rated && (request->kind == REQUEST_PLAY || request->kind == REQUEST_TIMEOUT))
        stir_dice(referee, request);
    return lasting_give(table, task);
}

void referee_after(Table *table, const Task *task, const Outcome *outcome)
{
    Referee *referee = table->referee;
    if (outcome->verdict != VERDICT_REFUSED) {
        referee->standing = outcome->standing;
        referee->seats = outcome->seats;
        /* Undo can go back to before a match, which the core still counts as running. */
        referee->in_match = outcome->in_match && !outcome->standing.gathering;
    }
    if (outcome->verdict == VERDICT_ACCEPTED) {
        lasting_keep(table, outcome);
        Member *actor = members_find(table, task->account);
        if (actor && task->request.kind == REQUEST_PLAY) {
            actor->stalling_since = 0;
            actor->forfeited = false;
        }
    }
    matches_follow(table, task, outcome);
    situation_tell(table);
    alarm_set(referee);
}

int64_t referee_usual_grace(const Ruleset *ruleset)
{
    const json_t *description = ruleset->description;
    if (json_int_at(description, "grace") > 0 && json_int_at(description, "grace") <= INT32_MAX)
        return json_int_at(description, "grace");
    bool has_turns = json_object_get(description, "bots") || json_bool_at(description, "rated");
    return has_turns ? GRACE_WITH_RULES : GRACE_STANDARD;
}

void referee_sweep(Table *table)
{
    if (table->state != TABLE_OPEN || table->host->stopping)
        return;
    if (table->room.count > 0)
        table->referee->watched_at = host_clock(table->host);
    absence_check(table);
    situation_tell(table);
    alarm_set(table->referee);
}
