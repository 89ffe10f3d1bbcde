#include "host/people/chat.h"
#include "host/people/users.h"
#include "host/referee/referee.h"
#include "host/tables/table.h"
#include "store/drafts.h"

typedef enum {
    CHANGE_PLAYER,
    CHANGE_OBSERVER,
    CHANGE_HOST,
    CHANGE_KICK,
    CHANGE_BAN,
    CHANGE_UNBAN,
    CHANGE_ADMIT,
    CHANGE_DECLINE,
} Change;

static const char *const change_names[] = {
    "player", "observer", "host", "kick", "ban", "unban", "admit", "decline", NULL,
};

static void dismiss_from(Room *room, int64_t account, const char *code, const char *message)
{
    Client *next = NULL;
    for (Client *client = TAILQ_FIRST(&room->clients); client; client = next) {
        next = TAILQ_NEXT(client, in_room);
        if (client->user->account.id == account)
            client_dismiss(client, code, message);
    }
}

static void send_away(Table *table, Member *member, Role role, const char *code,
                      const char *message)
{
    Error impossible;
    members_set_role(table, member, role, &impossible);
    dismiss_from(&table->room, member->row.account.id, code, message);
    dismiss_from(&table->door, member->row.account.id, code, message);
}

static void store_and_send_info(Table *table)
{
    table->room.ticket = tables_save_host_and_secret(table->host->store, &table->row);
    table_send_info(table);
}

static void renew_invitations(Table *table)
{
    secrets_random(table->row.secret, TOKEN_SIZE);
    store_and_send_info(table);
}

/* Only the host is told who knocks and who is banned, so those pass from the old to the new. */
static void resend_outsiders(const Table *table, Client *client)
{
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        if (member->row.role == ROLE_KNOCKING || member->row.role == ROLE_BANNED)
            client_send_json(client, members_message(member, members_is_host(client)));
    }
}

static void make_host(Table *table, const Member *member)
{
    int64_t former = table->row.host;
    table->row.host = member->row.account.id;
    table->host->tables_changed = true;
    store_and_send_info(table);
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        client->has_console = false;
        if (client->member == member || client->member->row.account.id == former)
            resend_outsiders(table, client);
    }
    chat_announce(table, &member->row.account, "is now the host.");
}

static bool change_role(Table *table, Member *member, Role role, Error *err)
{
    if (member->row.role == role)
        return true;
    if (!members_set_role(table, member, role, err))
        return false;
    chat_announce(table, &member->row.account,
                  role == ROLE_PLAYER ? "is now a player." : "is now an observer.");
    return true;
}

static void ban(Table *table, Member *member)
{
    if (member->row.role != ROLE_KNOCKING)
        chat_announce(table, &member->row.account, "was banned by the host.");
    send_away(table, member, ROLE_BANNED, "banned", "The host has banned you from this table.");
    /* Otherwise the same link would bring them back as a new guest. */
    renew_invitations(table);
}

static bool fits(Change change, Role role)
{
    if (change == CHANGE_UNBAN)
        return role == ROLE_BANNED;
    if (change == CHANGE_ADMIT || change == CHANGE_DECLINE)
        return role == ROLE_KNOCKING;
    return role == ROLE_PLAYER || role == ROLE_OBSERVER ||
           (change == CHANGE_BAN && role == ROLE_KNOCKING);
}

static bool apply(Table *table, Member *member, Change change, Error *err)
{
    switch (change) {
    case CHANGE_PLAYER:
    case CHANGE_OBSERVER:
        return change_role(table, member, change == CHANGE_PLAYER ? ROLE_PLAYER : ROLE_OBSERVER,
                           err);
    case CHANGE_HOST:
        /* A host has the console, can export the rules, and is offered each new version. */
        if (drafts_number_in(table->row.pack))
            return fail(err, ERR_FORBIDDEN, "Only a draft's owner can host its table.");
        make_host(table, member);
        return true;
    case CHANGE_KICK:
        chat_announce(table, &member->row.account, "was removed by the host.");
        send_away(table, member, ROLE_GONE, "kicked", "The host has removed you from this table.");
        return true;
    case CHANGE_BAN:
        ban(table, member);
        return true;
    case CHANGE_UNBAN:
        return members_set_role(table, member, ROLE_GONE, err);
    case CHANGE_ADMIT:
        if (!door_admit(table, member, door_newcomers_role(table), err))
            return false;
        door_reconsider(table);
        return true;
    default:
        send_away(table, member, ROLE_GONE, "declined", "The host did not let you in.");
        return true;
    }
}

bool moderation_change(Message *message, Error *err)
{
    Table *table = message->client->table;
    int64_t id = 0;
    int change = 0;
    if (!json_need_int(message->body, "id", 1, JSON_SAFE_INT, &id, err) ||
        !json_need_choice(message->body, "change", change_names, &change, err) ||
        !store_is_keeping_up(table->host->store, err))
        return false;
    Member *member = members_find(table, id);
    if (!member || !fits((Change)change, member->row.role))
        return fail(err, ERR_NOT_FOUND, "That person is no longer there for that.");
    if (id == table->row.host && change != CHANGE_PLAYER && change != CHANGE_OBSERVER)
        return fail(err, ERR_ILLEGAL, "You are the host. Make somebody else the host first.");
    bool unseats = change == CHANGE_OBSERVER || change == CHANGE_KICK || change == CHANGE_BAN;
    if (unseats && id != table->row.host && !matches_allow_unseating(table, member, err))
        return false;
    return apply(table, member, (Change)change, err);
}

bool moderation_renew_invitations(Message *message, Error *err)
{
    if (!store_is_keeping_up(message->client->host->store, err))
        return false;
    renew_invitations(message->client->table);
    return true;
}

bool moderation_leave(Message *message, Error *err)
{
    Client *client = message->client;
    if (members_is_host(client))
        return fail(err, ERR_ILLEGAL, "Make somebody else the host first, or close the table.");
    Table *table = client->table;
    Member *member = client->member;
    chat_announce(table, &member->row.account, "left the table.");
    members_set_role(table, member, ROLE_GONE, err);
    reply_done(table->host, message_defer(message));
    send_away(table, member, ROLE_GONE, "left", "You have left this table.");
    return true;
}

/* The first player by id, or else observer, as store/erasure.c chooses. NULL if there is none. */
static const Member *find_heir(const Table *table)
{
    const Member *heir = NULL;
    for (size_t i = 0; i < table->members.count; i++) {
        const Member *member = table->members.items[i];
        const MemberRow *row = &member->row;
        if (row->account.deleted || account_is_bot(&row->account) ||
            (row->role != ROLE_PLAYER && row->role != ROLE_OBSERVER))
            continue;
        bool is_earlier = heir && row->account.id < heir->row.account.id;
        if (!heir || (row->role == heir->row.role ? is_earlier : row->role == ROLE_PLAYER))
            heir = member;
    }
    return heir;
}

void moderation_part_with_deleted(Table *table)
{
    for (size_t i = 0; table->state == TABLE_OPEN && i < table->members.count; i++) {
        Member *member = table->members.items[i];
        if (!member->row.account.deleted || member->row.role == ROLE_GONE)
            continue;
        const Member *heir = member->row.account.id == table->row.host ? find_heir(table) : NULL;
        if (heir)
            make_host(table, heir);
        send_away(table, member, ROLE_GONE, "left", "You have left this table.");
    }
}
