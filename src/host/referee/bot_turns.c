/* A bot's turn: it is asked for an action beside the game, which is then played like a person's. */
#include <sodium.h>

#include "host/people/chat.h"
#include "host/referee/referee.h"

/* After one setback `random` takes over. After this many it waits for the game to change. */
enum { SETBACKS_MAX = 4 };

static int setbacks_of(const Table *table, const Member *member)
{
    return member->bot_setbacks_at == table->seq ? member->bot_setbacks : 0;
}

static Audience seats_to_play(const Table *table, const Member *member)
{
    if (!member->row.bot[0] || setbacks_of(table, member) >= SETBACKS_MAX)
        return NOBODY;
    return table->referee->standing.waiting & seating_seats(member);
}

/* Where several are waited for at once, they go round in order of seat. */
Member *bot_turns_next(const Referee *referee)
{
    const Table *table = referee->table;
    bool goes_on = referee->standing.bots_go_on && alarm_keeps_time(referee);
    if (referee->thinking || (table->room.count == 0 && !goes_on))
        return NULL;
    Member *next = NULL;
    int nearest = SEATS_MAX;
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        int distance = (member->row.seat + SEATS_MAX - referee->last_bot - 1) % SEATS_MAX;
        if (seats_to_play(table, member) && distance < nearest) {
            next = member;
            nearest = distance;
        }
    }
    return next;
}

uint64_t bot_turns_pause(const Referee *referee, const Member *member)
{
    uint32_t usual = (uint32_t)referee->table->host->limits->bot_pause_ms;
    uint64_t pause = usual * 3 / 4 + randombytes_uniform(usual / 2 + 1);
    int setbacks = setbacks_of(referee->table, member);
    if (setbacks == 0 && referee->standing.bot_haste > 0)
        return pause / (uint64_t)referee->standing.bot_haste;
    return setbacks == 1 ? 0 : pause << setbacks;
}

static void end_turn(Table *table)
{
    table->referee->thinking = false;
    alarm_set(table->referee);
}

static void note_setback(Table *table, Viewer seat)
{
    Member *member = seating_last_in(table, seat);
    if (!member)
        return;
    member->bot_setbacks = setbacks_of(table, member) + 1;
    member->bot_setbacks_at = table->seq;
    if (member->bot_setbacks < SETBACKS_MAX || member->said_stuck)
        return;
    member->said_stuck = true;
    chat_announce(table, &member->row.account, "%s no move that the game accepts.",
                  account_is_bot(&member->row.account) ? "can find" : "has a bot that can find");
    /* A bot can be sent away, but nobody could get a rated match past a stand-in. */
    if (!account_is_bot(&member->row.account))
        absence_forfeit(table, member);
}

/* The seat may have changed hands, or its player come back, since the task was made. */
static bool is_still_wanted(Table *table, Task *task)
{
    const Member *member = seating_last_in(table, task->request.seat);
    bool wanted = table->state == TABLE_OPEN && member &&
                  seats_to_play(table, member) & audience_of(task->request.seat);
    if (!wanted)
        end_turn(table);
    return wanted;
}

static void played(Table *table, Task *task, const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_REFUSED)
        note_setback(table, task->request.seat);
    end_turn(table);
}

static void thought(Table *table, Task *task, const Outcome *outcome)
{
    Slice text = buffer_slice(&outcome->text);
    Error err;
    json_t *action = outcome->verdict == VERDICT_ANSWERED
                         ? json_parse_object(text, table->host->limits->json_depth, &err)
                         : NULL;
    if (json_is_string(json_object_get(action, "verb"))) {
        Task *move = task_new(REQUEST_PLAY, task->request.seat, action, text);
        move->request.is_bot = true;
        move->account = task->account;
        move->check = is_still_wanted;
        move->done = played;
        tasks_add_next(table, move);
    } else {
        note_setback(table, task->request.seat);
        end_turn(table);
    }
    json_decref(action);
}

void bot_turns_take(Referee *referee, const Member *member)
{
    Table *table = referee->table;
    const Account *account = &member->row.account;
    referee->thinking = true;
    referee->bot_due_at = 0;
    referee->last_bot = member->row.seat;

    /* The task's text holds the seed, and then the bot's name. */
    char text[RNG_KEY_SIZE + BOT_NAME_SIZE];
    randombytes_buf(text, RNG_KEY_SIZE);
    snprintf(text + RNG_KEY_SIZE, BOT_NAME_SIZE, "%s",
             setbacks_of(table, member) > 0 ? "random" : member->row.bot);
    Viewer seat = __builtin_ctzll(seats_to_play(table, member));
    Task *task = task_new(REQUEST_THINK, seat, NULL, (Slice){ text, sizeof text });
    task->request.data = (Slice){ task->text, RNG_KEY_SIZE };
    task->request.person = task->text + RNG_KEY_SIZE;
    task->request.text = slice_of("");
    task->request.think_ms = table->host->limits->script_ms;
    task->account = account_is_bot(account) ? account->id : accounts_stand_in(account).id;
    task->check = is_still_wanted;
    task->done = thought;
    tasks_add(table, task);
}
