/* A table's people and their roles. */
#include <inttypes.h>
#include <stdlib.h>

#include "host/people/profile.h"
#include "host/referee/referee.h"
#include "host/tables/table.h"

enum { KNOCKING_MAX = 50 };

Member *members_find(const Table *table, int64_t account)
{
    for (size_t i = 0; i < table->members.count; i++) {
        if (table->members.items[i]->row.account.id == account)
            return table->members.items[i];
    }
    return NULL;
}

Member *members_add(Table *table, const Account *account)
{
    Member *member = memory_new(sizeof *member);
    member->table = table;
    member->row = (MemberRow){ .account = *account, .role = ROLE_GONE, .seat = NO_SEAT };
    array_push(&table->members, member);
    return member;
}

static bool is_forgotten(const Member *member)
{
    return member->row.role == ROLE_GONE && member->row.seat == NO_SEAT &&
           member->row.reserved_seats == NOBODY;
}

void members_forget_gone(Table *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        if (is_forgotten(member) && member->sockets == 0)
            free(member);
        else
            table->members.items[kept++] = member;
    }
    table->members.count = kept;
}

bool members_is_host(const Client *client)
{
    return client->member->row.account.id == client->table->row.host;
}

bool members_check_host(const Client *client, Error *err)
{
    return members_is_host(client) || fail(err, ERR_FORBIDDEN, "Only the host can do that.");
}

bool members_check_player(const Client *client, Error *err)
{
    return client->member->row.role == ROLE_PLAYER ||
           fail(err, ERR_FORBIDDEN, "Only players can do that. The host can give you a seat.");
}

bool members_check_seated(const Client *client, Error *err)
{
    return members_check_player(client, err) &&
           (seating_viewer(client) != OBSERVER ||
            fail(err, ERR_FORBIDDEN, "Go back to your seat first."));
}

int64_t members_present(const Table *table)
{
    int64_t present = 0;
    for (size_t i = 0; i < table->members.count; i++)
        present += table->members.items[i]->sockets > 0;
    return present;
}

static bool is_listed(const Member *member, bool for_host)
{
    Role role = member->row.role;
    return role == ROLE_PLAYER || role == ROLE_OBSERVER || (for_host && role != ROLE_GONE);
}

json_t *members_list_seats(Audience seats)
{
    json_t *list = json_array();
    for (Audience left = seats; left; left &= left - 1)
        json_array_append_new(list, json_integer(__builtin_ctzll(left)));
    return list;
}

static json_t *describe(const Member *member)
{
    const MemberRow *row = &member->row;
    json_t *described = profile_person(&row->account);
    json_t *seat = row->role == ROLE_PLAYER ? json_integer(row->seat) : json_null();
    bool present =
        member->sockets > 0 || row->role == ROLE_KNOCKING || account_is_bot(&row->account);
    json_object_update_new(
        described, json_pack("{ss so so sb}", "role", role_names[row->role], "seat", seat, "seats",
                             members_list_seats(seating_seats(member)), "present", present));
    if (member->table->referee)
        absence_describe(member->table, member, described);
    return described;
}

json_t *members_list(const Table *table, const Client *client)
{
    json_t *list = json_array();
    for (size_t i = 0; i < table->members.count; i++) {
        if (is_listed(table->members.items[i], members_is_host(client)))
            json_array_append_new(list, describe(table->members.items[i]));
    }
    return list;
}

json_t *members_message(const Member *member, bool for_host)
{
    if (is_listed(member, for_host))
        return json_pack("{ss so}", "type", "member", "member", describe(member));
    return json_pack("{ss sI}", "type", "gone", "id", (json_int_t)member->row.account.id);
}

static void tell_host(Table *table, const Member *member)
{
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (members_is_host(client))
            client_send_json(client, members_message(member, true));
    }
}

void members_announce(Table *table, const Member *member)
{
    if (is_listed(member, false))
        room_send_json(&table->room, members_message(member, false));
    else
        tell_host(table, member);
}

void members_update_account(Table *table, const Account *account)
{
    Member *member = members_find(table, account->id);
    if (!member)
        return;
    member->row.account = *account;
    if (member->row.role != ROLE_GONE)
        members_announce(table, member);
    if (account->deleted)
        moderation_part_with_deleted(table);
}

void members_store(Table *table, const Member *member)
{
    Store *store = table->host->store;
    table->room.ticket = is_forgotten(member)
                             ? tables_remove_member(store, table->row.id, member->row.account.id)
                             : tables_save_member(store, table->row.id, &member->row);
    table->door.ticket = table->room.ticket;
}

static int64_t count_role(const Table *table, Role role)
{
    int64_t count = 0;
    for (size_t i = 0; i < table->members.count; i++)
        count += table->members.items[i]->row.role == role;
    return count;
}

/* Observers stay members when they go, so that they can come back, until their place is needed. */
static bool let_absent_observer_go(Table *table, Error *err)
{
    for (size_t i = 0; i < table->members.count; i++) {
        Member *member = table->members.items[i];
        if (member->row.role == ROLE_OBSERVER && member->sockets == 0 &&
            member->row.account.id != table->row.host)
            return members_set_role(table, member, ROLE_GONE, err);
    }
    return false;
}

static bool make_room(Table *table, Role role, Error *err)
{
    const Limits *limits = table->host->limits;
    int64_t count = count_role(table, role);
    if (role == ROLE_PLAYER)
        return seating_has_room(table, err) ||
               (table->referee && bot_seats_give_way(table) && seating_has_room(table, err));
    if (role == ROLE_OBSERVER && count >= limits->observers && !let_absent_observer_go(table, err))
        return fail(err, ERR_LIMIT, "A table takes at most %" PRId64 " observers.",
                    limits->observers);
    if (role == ROLE_KNOCKING && count >= KNOCKING_MAX)
        return fail(err, ERR_LIMIT, "%d people are already waiting to get in.", KNOCKING_MAX);
    return true;
}

static void show_new_views(Table *table, const Member *member)
{
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (client->member != member)
            continue;
        client->sitting = NO_SEAT;
        holds_let_go(client);
        viewing_start(client);
    }
}

bool members_set_role(Table *table, Member *member, Role role, Error *err)
{
    if (member->row.role == role)
        return true;
    if (!make_room(table, role, err))
        return false;
    if (role == ROLE_PLAYER && member->row.seat == NO_SEAT)
        seating_give(table, member);
    bool was_listed = is_listed(member, false);
    if (!was_listed && table->guarded)
        member->row.horizon = table->seq;
    member->row.role = role;
    member->row.extra_seats = NOBODY;
    member->held_until = 0;
    member->forfeited = false;
    if (role != ROLE_PLAYER)
        member->row.bot[0] = '\0';
    if (role != ROLE_KNOCKING)
        members_store(table, member);
    table->host->tables_changed = true;

    if (was_listed && !is_listed(member, false))
        room_send_json(&table->room, members_message(member, false));
    members_announce(table, member);
    seating_sync(table);
    if (is_listed(member, false))
        show_new_views(table, member);
    return true;
}
