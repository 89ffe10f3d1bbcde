/* Who has which seats, and what the game is told of their coming and going. */
#include <inttypes.h>
#include <sodium.h>

#include "host/chat.h"
#include "host/table.h"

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

static Member *last_in_seat(const Table *table, Viewer seat)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const MemberRow *row = &table->members.items[i]->row;
        if (row->seat == seat || row->reserved_seats & audience_of(seat))
            return table->members.items[i];
    }
    return NULL;
}

static Task *task_about(const Table *table, RequestKind kind, Viewer seat, Slice text)
{
    const Member *member = last_in_seat(table, seat);
    Task *task = task_new(kind, seat, NULL, text);
    task->account = member ? member->row.account.id : 0;
    return task;
}

static void queue_join(Table *table, Viewer seat)
{
    char entropy[RNG_KEY_SIZE];
    randombytes_buf(entropy, sizeof entropy);
    Task *task = task_about(table, REQUEST_JOIN, seat, (Slice){ entropy, sizeof entropy });
    task->request.data = task->request.text;
    tasks_add(table, task);
}

static Task *task_with_name(const Table *table, RequestKind kind, Viewer seat)
{
    const Member *member = last_in_seat(table, seat);
    const char *name = member ? member->row.account.nick : "";
    Task *task = task_about(table, kind, seat, (Slice){ name, strlen(name) + 1 });
    task->request.person = task->request.text.data;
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
        if (differing & wanted & audience_of(seat))
            queue_join(table, seat);
        else if (differing & audience_of(seat))
            tasks_add(table, task_with_name(table, REQUEST_LEAVE, seat));
    }
}

/* SEATS_MAX when everybody's is kept for somebody. */
static Viewer unused_seat(const Table *table)
{
    Viewer seat = 0;
    while (seat < SEATS_MAX && last_in_seat(table, seat))
        seat++;
    return seat;
}

/* They sit and leave once more, in case a rewind has put cards into the empty seat. */
static void take_back(Table *table, Viewer seat)
{
    queue_join(table, seat);
    Task *leaving = task_with_name(table, REQUEST_LEAVE, seat);
    leaving->request.for_good = true;
    tasks_add(table, leaving);
    Member *former = last_in_seat(table, seat);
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

bool seating_has_room(const Table *table, Error *err)
{
    int64_t limit = table->host->limits->seats;
    return __builtin_popcountll(table->seated) < limit ||
           fail(err, ERR_LIMIT, "A table seats at most %" PRId64 " players.", limit);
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

static bool may_move(Client *client, Error *err)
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
        !may_move(client, err))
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
    if (!seating_has_room(client->table, err) || !may_move(client, err))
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
    if (!read_own_seat(message, member->row.extra_seats, &seat, err) || !may_move(client, err))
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

static void tell_game(Table *table, const Member *member, RequestKind kind)
{
    for (Audience left = seating_seats(member); left; left &= left - 1)
        tasks_add(table, task_with_name(table, kind, __builtin_ctzll(left)));
}

void seating_note_return(Table *table, Member *member)
{
    member->away = false;
    tell_game(table, member, REQUEST_BACK);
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

/* Time runs only while somebody is waiting, so a game that everybody leaves stays as it is. */
void seating_check_grace(Table *table)
{
    uint64_t now = host_clock(table->host);
    bool waiting = table->state == TABLE_OPEN && has_a_player_present(table);
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        if (!waiting || member->sockets > 0 || member->excused_at == 0)
            member->excused_at = now;
        int64_t missed_ms = (int64_t)(now - member->excused_at);
        if (member->away || table->row.grace == 0 || missed_ms <= table->row.grace * 1000)
            continue;
        member->away = true;
        tell_game(table, member, REQUEST_AWAY);
    }
}
