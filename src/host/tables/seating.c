/* Who has which seats, and what the game is told of their coming and going. */
#include <inttypes.h>
#include <sodium.h>

#include "base/text.h"
#include "host/people/chat.h"
#include "host/referee/referee.h"
#include "host/tables/table.h"
#include "store/drafts.h"

enum {
    SITTINGS_PER_SECOND = 4,
    SITTING_BURST = 32,
};

Audience seating_seats(const Member *member)
{
    const MemberRow *row = &member->row;
    return row->role == ROLE_PLAYER ? audience_of(row->seat) | row->extra_seats : NOBODY;
}

Viewer seating_viewer(const Client *client)
{
    const Member *member = client->member;
    if (member->row.role != ROLE_PLAYER || client->sitting == OBSERVER)
        return OBSERVER;
    bool still_mine =
        client->sitting != NO_SEAT && seating_seats(member) & audience_of(client->sitting);
    return still_mine ? client->sitting : member->row.seat;
}

Member *seating_last_in(const Table *table, Viewer seat)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const MemberRow *row = &table->members.items[i]->row;
        if (row->seat == seat || row->reserved_seats & audience_of(seat))
            return table->members.items[i];
    }
    return NULL;
}

/* Its text is the name of whoever has the seat, and then fresh entropy. A draft's table gets none,
 * so that it can be recorded as a test. */
static Task *task_about(const Table *table, RequestKind kind, Viewer seat)
{
    const Member *member = seating_last_in(table, seat);
    char text[NAME_SIZE + RNG_KEY_SIZE] = { 0 };
    text_copy(text, NAME_SIZE, member ? member->row.account.nick : "");
    randombytes_buf(text + NAME_SIZE, RNG_KEY_SIZE);
    Task *task = task_new(kind, seat, NULL, (Slice){ text, sizeof text });
    task->account = member ? member->row.account.id : 0;
    task->request.person = task->text;
    task->request.is_bot = member && account_is_bot(&member->row.account);
    task->request.data =
        (Slice){ task->text + NAME_SIZE, drafts_number_in(table->row.pack) ? 0 : RNG_KEY_SIZE };
    task->request.text = slice_of("");
    return task;
}

void seating_sync(Table *table)
{
    Audience wanted = NOBODY;
    for (size_t i = 0; i < table->members.count; i++)
        wanted |= seating_seats(table->members.items[i]);
    Audience differing = wanted ^ table->seated;
    table->seated = wanted;
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (!(differing & audience_of(seat)))
            continue;
        bool joins = wanted & audience_of(seat);
        Task *task = task_about(table, joins ? REQUEST_JOIN : REQUEST_LEAVE, seat);
        task->request.for_good = !joins && task->request.is_bot;
        tasks_add(table, task);
    }
}

/* SEATS_MAX when everybody's is kept for somebody. */
static Viewer unused_seat(const Table *table)
{
    Viewer seat = 0;
    while (seat < SEATS_MAX && seating_last_in(table, seat))
        seat++;
    return seat;
}

/* They sit and leave once more, in case a rewind has put cards into the empty seat. */
static void take_back(Table *table, Viewer seat)
{
    tasks_add(table, task_about(table, REQUEST_JOIN, seat));
    Task *leaving = task_about(table, REQUEST_LEAVE, seat);
    leaving->request.for_good = true;
    tasks_add(table, leaving);
    Member *former = seating_last_in(table, seat);
    former->row.reserved_seats &= ~audience_of(seat);
    if (former->row.seat == seat)
        former->row.seat = NO_SEAT;
    members_store(table, former);
}

/* A seat is kept for whoever last had it while there is another to give, because a save or a
 * rewind can put their cards back into it. */
void seating_give(Table *table, Member *member)
{
    Viewer seat = unused_seat(table);
    if (seat == SEATS_MAX) {
        seat = __builtin_ctzll(~table->seated);
        take_back(table, seat);
    }
    member->row.seat = seat;
    member->row.since = table->seq + table->tasks.count;
}

static int64_t most_seats(const Table *table)
{
    int64_t limit = table->host->limits->seats;
    int64_t wanted = table->referee ? table->referee->standing.seats : 0;
    return wanted > 0 && wanted < limit ? wanted : limit;
}

int64_t seating_free(const Table *table)
{
    int64_t left = most_seats(table) - __builtin_popcountll(table->seated);
    return left > 0 ? left : 0;
}

bool seating_has_room(const Table *table, Error *err)
{
    int64_t most = most_seats(table);
    if (seating_free(table) > 0)
        return true;
    if (most == table->host->limits->seats)
        return fail(err, ERR_LIMIT, "A table seats at most %" PRId64 " players.", most);
    if (table->referee->in_match)
        return fail(err, ERR_LIMIT, "No seat is free until this match is over.");
    return fail(err, ERR_LIMIT, "Every seat is taken: this game has %" PRId64 ".", most);
}

static bool read_own_seat(const Message *message, Audience among, Viewer *seat, Error *err)
{
    int64_t number = 0;
    if (!json_need_int(message->body, "seat", 0, SEATS_MAX - 1, &number, err))
        return false;
    *seat = (Viewer)number;
    return among & audience_of(*seat) ||
           fail(err, ERR_FORBIDDEN, "That seat is not yours for that.");
}

bool seating_may_move(Client *client, Error *err)
{
    Rate rate = { SITTINGS_PER_SECOND, SITTING_BURST };
    return tasks_have_room(client->table, err) && store_is_keeping_up(client->host->store, err) &&
           (bucket_take(&client->sittings, rate, host_clock(client->host)) ||
            fail(err, ERR_TOO_FAST, "Too many changes of seat: the limit is %d a second.",
                 SITTINGS_PER_SECOND));
}

static void sit(Message *message, Viewer seat)
{
    message->client->sitting = seat;
    holds_let_go(message->client);
    viewing_answer(message->client, message_defer(message));
}

bool seating_sit(Message *message, Error *err)
{
    Client *client = message->client;
    Viewer seat = OBSERVER;
    if ((!json_is_null(json_object_get(message->body, "seat")) &&
         !read_own_seat(message, seating_seats(client->member), &seat, err)) ||
        !seating_may_move(client, err))
        return false;
    sit(message, seat);
    return true;
}

static void set_extra_seats(Table *table, Member *member, Audience seats)
{
    member->row.extra_seats = seats;
    member->row.reserved_seats |= seats;
    members_store(table, member);
    members_announce(table, member);
    seating_sync(table);
}

/* Never one that was somebody else's, whose secrets would come with it. */
bool seating_add(Message *message, Error *err)
{
    Client *client = message->client;
    Member *member = client->member;
    Audience spare = member->row.reserved_seats & ~member->row.extra_seats;
    Viewer seat = spare ? __builtin_ctzll(spare) : unused_seat(client->table);
    if (member->row.role != ROLE_PLAYER)
        return fail(err, ERR_FORBIDDEN, "Take a seat yourself first.");
    if (!matches_allow_unrating(client->table, err) || !seating_has_room(client->table, err) ||
        !seating_may_move(client, err))
        return false;
    if (seat == SEATS_MAX)
        return fail(err, ERR_LIMIT, "Every other seat is kept for somebody who has played here.");
    set_extra_seats(client->table, member, member->row.extra_seats | audience_of(seat));
    chat_announce(client->table, &member->row.account, "took another seat.");
    sit(message, seat);
    return true;
}

bool seating_drop(Message *message, Error *err)
{
    Client *client = message->client;
    Member *member = client->member;
    Viewer seat = 0;
    if (!read_own_seat(message, member->row.extra_seats, &seat, err) ||
        !seating_may_move(client, err))
        return false;
    set_extra_seats(client->table, member, member->row.extra_seats & ~audience_of(seat));
    Client *socket = NULL;
    TAILQ_FOREACH(socket, &client->table->room.clients, in_room) {
        if (socket->member != member || socket->sitting != seat)
            continue;
        socket->sitting = NO_SEAT;
        holds_let_go(socket);
        viewing_answer(socket,
                       socket == client ? message_defer(message) : reply_to_nothing(socket));
    }
    return true;
}

bool seating_take(Message *message, Error *err)
{
    Client *client = message->client;
    Table *table = client->table;
    if (client->member->row.role == ROLE_PLAYER)
        return true;
    if (!members_is_host(client) && !(table->referee && table->row.open_seats))
        return fail(err, ERR_FORBIDDEN, "At this table the host gives out the seats.");
    if (!seating_may_move(client, err) ||
        !members_set_role(table, client->member, ROLE_PLAYER, err))
        return false;
    chat_announce(table, &client->member->row.account, "sat down to play.");
    return true;
}

bool seating_stand_up(Message *message, Error *err)
{
    Client *client = message->client;
    if (!seating_may_move(client, err) ||
        !members_set_role(client->table, client->member, ROLE_OBSERVER, err))
        return false;
    chat_announce(client->table, &client->member->row.account, "gave up their seat.");
    return true;
}

static void tell_game(Table *table, const Member *member, RequestKind kind, bool for_good)
{
    for (Audience left = seating_seats(member); left; left &= left - 1) {
        Task *task = task_about(table, kind, __builtin_ctzll(left));
        task->request.for_good = for_good;
        tasks_add(table, task);
    }
}

void seating_forfeit(Table *table, const Member *member)
{
    tell_game(table, member, REQUEST_AWAY, true);
}

void seating_note_return(Table *table, Member *member)
{
    member->away = false;
    tell_game(table, member, REQUEST_BACK, false);
}

static bool has_a_player_present(const Table *table)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        if (member->sockets > 0 && member->row.role == ROLE_PLAYER)
            return true;
    }
    return false;
}

/* Time runs only while somebody is waiting, so a game that everybody leaves stays as it is.
 * During a match, the referee keeps the time instead. */
void seating_check_grace(Table *table)
{
    uint64_t now = host_clock(table->host);
    bool waiting = table->state == TABLE_OPEN && has_a_player_present(table) &&
                   !(table->referee && table->referee->in_match);
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        if (!waiting || member->sockets > 0 || member->row.bot[0] || member->excused_at == 0)
            member->excused_at = now;
        int64_t missed_ms = (int64_t)(now - member->excused_at);
        if (member->away || table->row.grace == 0 || missed_ms <= table->row.grace * 1000)
            continue;
        member->away = true;
        tell_game(table, member, REQUEST_AWAY, false);
    }
}
