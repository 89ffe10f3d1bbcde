/* Who gets in to a table, by the rows of docs/protocol.md. */
#include "host/people/chat.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/referee/referee.h"
#include "host/tables/table.h"

static void welcome(Client *client, Member *member)
{
    Table *table = client->table;
    client->member = member;
    if (++member->sockets == 1) {
        if (table->referee)
            absence_note_return(table, member);
        members_announce(table, member);
        table->host->tables_changed = true;
    }
    client->state = CLIENT_IN;
    client_move(client, &table->room);
    int64_t acked = senders_last(&table->senders, member->row.account.id, client->number);
    client_send_json(client, json_pack("{ss si so so so sI so}", "type", "welcome", "protocol",
                                       PROTOCOL_VERSION, "me", profile_me(&client->user->account),
                                       "table", table_info(table, client), "members",
                                       members_list(table, client), "acked", (json_int_t)acked,
                                       "held", holds_list(table, seating_viewer(client))));
    if (table->referee)
        situation_welcome(client);
    voice_welcome(client);
    if (member->sockets == 1)
        seating_note_return(table, member);
    viewing_start(client);
}

static Member *find_or_add(Table *table, const Account *account)
{
    Member *member = members_find(table, account->id);
    return member ? member : members_add(table, account);
}

Role door_newcomers_role(const Table *table)
{
    const Member *host = members_find(table, table->row.host);
    bool plays = host && host->row.account.newcomers_play >> table->row.access & 1;
    return plays || (table->referee && table->row.open_seats) ? ROLE_PLAYER : ROLE_OBSERVER;
}

bool door_admit(Table *table, Member *member, Role role, Error *err)
{
    /* Somebody who was to play watches instead when the seats are full. */
    bool as_meant = members_set_role(table, member, role, err);
    if (!as_meant && !members_set_role(table, member, ROLE_OBSERVER, err))
        return false;
    const char *watches = as_meant ? "came to watch." : "came to watch, since no seat is free.";
    chat_announce(table, &member->row.account, "%s",
                  member->row.role == ROLE_PLAYER ? "sat down to play." : watches);
    return true;
}

static void admit_newcomer(Client *client, Role role)
{
    Table *table = client->table;
    Member *member = find_or_add(table, &client->user->account);
    Error err;
    if (door_admit(table, member, role, &err))
        welcome(client, member);
    else
        client_dismiss(client, "full", err.message);
}

static void knock(Client *client)
{
    Error err;
    Member *member = find_or_add(client->table, &client->user->account);
    if (!members_set_role(client->table, member, ROLE_KNOCKING, &err)) {
        client_dismiss(client, "full", err.message);
    } else if (!client->knocked) {
        client->knocked = true;
        client_send_json(client, json_pack("{ss}", "type", "waiting"));
    }
}

static void consider_stranger(Client *client)
{
    const TableRow *row = &client->table->row;
    Invitation invitation = secrets_check_invitation(row, client->invitation);
    if (row->access == ACCESS_PRIVATE && invitation != INVITATION_PASSPHRASE)
        client_dismiss(client, "private", "This table is private, and is taking nobody new.");
    else if (invitation == INVITATION_PLAY || invitation == INVITATION_WATCH)
        admit_newcomer(client, invitation == INVITATION_PLAY ? ROLE_PLAYER : ROLE_OBSERVER);
    else if (invitation == INVITATION_NONE && row->passphrase[0])
        client_dismiss(client, "locked", "This table is locked with a passphrase.");
    else if (invitation == INVITATION_NONE && row->access == ACCESS_INVITE)
        knock(client);
    else
        admit_newcomer(client, door_newcomers_role(client->table));
}

static void consider(Client *client)
{
    Member *member = members_find(client->table, client->user->account.id);
    Role role = member ? member->row.role : ROLE_GONE;
    if (role == ROLE_BANNED)
        client_dismiss(client, "banned", "The host has banned you from this table.");
    else if (role == ROLE_PLAYER || role == ROLE_OBSERVER)
        welcome(client, member);
    else
        consider_stranger(client);
}

void door_arrive(Client *client)
{
    Table *table = table_get(client->host, client->table_code);
    client->table = table;
    client_move(client, &table->door);
    if (table->state == TABLE_OPEN)
        consider(client);
    else if (table->state == TABLE_GONE)
        client_dismiss(client, "not_found", NO_SUCH_TABLE);
    else if (table->state == TABLE_LET_GO)
        client_dismiss(client, "shutdown", TABLE_IS_MOVING);
    else if (table->state == TABLE_BROKEN)
        client_dismiss(client, "fault", "This table cannot be opened.");
}

void door_reconsider(Table *table)
{
    Client *next = NULL;
    for (Client *client = TAILQ_FIRST(&table->door.clients); client; client = next) {
        next = TAILQ_NEXT(client, in_room);
        consider(client);
    }
}

static bool is_at_door(const Table *table, int64_t account)
{
    const Client *client = NULL;
    TAILQ_FOREACH(client, &table->door.clients, in_room) {
        if (client->user->account.id == account)
            return true;
    }
    return false;
}

void door_note_departure(Client *client)
{
    Table *table = client->table;
    Member *member = client->member;
    if (member) {
        holds_let_go(client);
        pointers_withdraw(client);
        voice_withdraw(client);
        replays_end(client);
        table->host->tables_changed = true;
        if (--member->sockets == 0 && table->state == TABLE_OPEN)
            members_announce(table, member);
        return;
    }
    Error impossible;
    member = members_find(table, client->user->account.id);
    if (member && member->row.role == ROLE_KNOCKING && !is_at_door(table, member->row.account.id))
        members_set_role(table, member, ROLE_GONE, &impossible);
}
