/* One timer a table, for whichever comes first: the game's timeout or a bot's move. */
#include "host/referee/referee.h"

#define NEVER UINT64_MAX

enum {
    /* After each timeout the next must wait: briefly, or longer each time that it led nowhere. */
    REST_MS = 50,
    FIRST_SETBACK_MS = 1000,
    LONGEST_REST_MS = 60000,
    OVERWORKED_MS = 250,
};

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static bool is_awake(const Table *table)
{
    return table->state == TABLE_OPEN && !table->host->stopping;
}

/* A timer that repeats must not keep an empty table in memory for ever. */
bool alarm_keeps_time(const Referee *referee)
{
    const Host *host = referee->table->host;
    return referee->table->room.count > 0 ||
           (int64_t)(host_clock(host) - referee->watched_at) < host->limits->idle_seconds * 1000;
}

static uint64_t timeout_due_at(const Referee *referee)
{
    if (!referee->standing.wake_at || referee->timing_out || !alarm_keeps_time(referee))
        return NEVER;
    int64_t now = host_time();
    uint64_t left =
        referee->standing.wake_at > now ? (uint64_t)(referee->standing.wake_at - now) : 0;
    return later(host_clock(referee->table->host) + left, referee->timeout_rest_until);
}

/* An action that was queued ahead may have stopped the timer. */
static bool is_still_due(Table *table, Task *task)
{
    int64_t wake_at = table->referee->standing.wake_at;
    bool due = wake_at && wake_at <= host_time();
    table->referee->timing_out = due;
    return due;
}

static void timed_out(Table *table, Task *task, const Outcome *outcome)
{
    Referee *referee = table->referee;
    int64_t wake_at = referee->standing.wake_at;
    bool got_on = outcome->verdict == VERDICT_ACCEPTED && wake_at != referee->woken_for;
    uint64_t rest = got_on ? REST_MS : later(2 * referee->timeout_rest_ms, FIRST_SETBACK_MS);
    referee->timeout_rest_ms = rest < LONGEST_REST_MS ? rest : LONGEST_REST_MS;
    referee->timeout_rest_until = host_clock(table->host) + referee->timeout_rest_ms;
    referee->timing_out = false;
    alarm_set(referee);
}

static void time_out(Referee *referee)
{
    referee->timing_out = true;
    referee->woken_for = referee->standing.wake_at;
    Task *task = task_new(REQUEST_TIMEOUT, OBSERVER, NULL, slice_of(""));
    task->check = is_still_due;
    task->done = timed_out;
    tasks_add(referee->table, task);
}

static void ring(uv_timer_t *alarm)
{
    Referee *referee = alarm->data;
    Table *table = referee->table;
    Error err;
    if (!is_awake(table))
        return;
    if (!table_may_work(table, &err)) {
        uv_timer_start(alarm, ring, OVERWORKED_MS, 0);
        return;
    }
    uint64_t now = host_clock(table->host);
    if (timeout_due_at(referee) <= now)
        time_out(referee);
    if (bot_seats_are_wanted(referee))
        bot_seats_fill(referee);
    const Member *member = bot_turns_next(referee);
    if (member && referee->bot_due_at && referee->bot_due_at <= now)
        bot_turns_take(referee, member);
    alarm_set(referee);
}

/* A timer that is failing holds up no other that the game sets. */
static void forgive_new_timer(Referee *referee, uint64_t now)
{
    if (referee->standing.wake_at == referee->woken_for || referee->timeout_rest_ms <= REST_MS)
        return;
    referee->timeout_rest_ms = REST_MS;
    referee->timeout_rest_until = now + REST_MS;
}

void alarm_set(Referee *referee)
{
    uint64_t now = host_clock(referee->table->host);
    const Member *member = bot_turns_next(referee);
    if (!member)
        referee->bot_due_at = 0;
    else if (!referee->bot_due_at)
        referee->bot_due_at = now + bot_turns_pause(referee, member);

    forgive_new_timer(referee, now);
    uint64_t due_at = bot_seats_are_wanted(referee) ? now : timeout_due_at(referee);
    if (member && referee->bot_due_at < due_at)
        due_at = referee->bot_due_at;
    if (due_at == NEVER)
        uv_timer_stop(&referee->alarm);
    else /* Never 0, at which libuv could ring again without polling. */
        uv_timer_start(&referee->alarm, ring, later(due_at, now + 1) - now, 0);
}
