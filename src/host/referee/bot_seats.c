/* Bots are members like any other, with the accounts that the store keeps for them. */
#include <sodium.h>

#include "base/text.h"
#include "host/people/chat.h"
#include "host/referee/referee.h"

const json_t *bot_seats_kinds(const Table *table)
{
    return json_object_get(table->ruleset->description, "bots");
}

Audience bot_seats_all(const Table *table)
{
    Audience seats = NOBODY;
    for (size_t i = 0; i < table->members.count; i++) {
        if (account_is_bot(&table->members.items[i]->row.account))
            seats |= seating_seats(table->members.items[i]);
    }
    return seats;
}

static bool is_offered(const Table *table, const char *kind)
{
    size_t index = 0;
    const json_t *offered = NULL;
    json_array_foreach(bot_seats_kinds(table), index, offered) {
        if (json_is_string(offered) && strcmp(json_string_value(offered), kind) == 0)
            return strlen(kind) < BOT_NAME_SIZE;
    }
    return false;
}

/* 0 when the bot is playing here already, and best when it could be taken for nobody else. */
static int fitness(const Table *table, const Account *bot)
{
    bool distinct = true;
    for (size_t i = 0; i < table->members.count; i++) {
        const MemberRow *row = &table->members.items[i]->row;
        if (row->role != ROLE_PLAYER)
            continue;
        if (row->account.id == bot->id)
            return 0;
        distinct &= strcmp(row->account.colour, bot->colour) != 0 &&
                    strcmp(row->account.nick, bot->nick) != 0;
    }
    return 1 + distinct;
}

static const Account *choose_account(const Table *table)
{
    const Account *bots = table->host->bots;
    uint32_t first = randombytes_uniform(BOT_ACCOUNTS);
    const Account *best = &bots[first];
    for (uint32_t i = 1; i < BOT_ACCOUNTS; i++) {
        const Account *other = &bots[(first + i) % BOT_ACCOUNTS];
        if (fitness(table, other) > fitness(table, best))
            best = other;
    }
    return best;
}

static bool seat_bot(Table *table, const char *kind, Error *err)
{
    const Account *account = choose_account(table);
    Member *member = members_find(table, account->id);
    if (!member)
        member = members_add(table, account);
    text_copy(member->row.bot, sizeof member->row.bot, kind);
    member->bot_setbacks = 0;
    if (!members_set_role(table, member, ROLE_PLAYER, err))
        return false;
    chat_announce(table, account, "sat down to play, as the bot “%s”.", kind);
    return true;
}

bool bot_seats_add(Message *message, Error *err)
{
    Table *table = message->client->table;
    const char *kind = json_string_value(json_array_get(bot_seats_kinds(table), 0));
    if (!table->referee || !kind)
        return fail(err, ERR_ILLEGAL, "This game has no bots.");
    if (!json_may_text(message->body, "bot", &kind, err))
        return false;
    if (!is_offered(table, kind))
        return fail(err, ERR_NOT_FOUND, "This game has no bot called \"%.40s\".", kind);
    if (!matches_allow_unrating(table, err) || !seating_has_room(table, err) ||
        !seating_may_move(message->client, err))
        return false;
    return seat_bot(table, kind, err);
}

/* The game's count is out of date until it has heard of every seat that has been taken. */
bool bot_seats_are_wanted(const Referee *referee)
{
    const Table *table = referee->table;
    return referee->standing.bots_wanted > 0 && table->state == TABLE_OPEN &&
           table->seated == referee->seats && referee->bots_tried_at != table->seq;
}

void bot_seats_fill(Referee *referee)
{
    Table *table = referee->table;
    const char *kind = json_string_value(json_array_get(bot_seats_kinds(table), 0));
    Error err;
    referee->bots_tried_at = table->seq;
    if (kind && is_offered(table, kind) && matches_allow_unrating(table, &err) &&
        seating_has_room(table, &err))
        seat_bot(table, kind, &err);
}

/* Nothing is kept for a bot, so the next to come has its seat. */
static void dismiss(Table *table, Member *member)
{
    Error impossible;
    chat_announce(table, &member->row.account, "left the table.");
    members_set_role(table, member, ROLE_GONE, &impossible);
    member->row.seat = NO_SEAT;
    members_store(table, member);
}

static bool is_seated_bot(const Member *member)
{
    return account_is_bot(&member->row.account) && member->row.role == ROLE_PLAYER;
}

bool bot_seats_remove(Message *message, Error *err)
{
    Table *table = message->client->table;
    int64_t id = 0;
    if (!json_need_int(message->body, "id", -JSON_SAFE_INT, JSON_SAFE_INT, &id, err) ||
        !seating_may_move(message->client, err))
        return false;
    Member *member = members_find(table, id);
    if (!member || !is_seated_bot(member))
        return fail(err, ERR_NOT_FOUND, "That is not a bot at this table.");
    dismiss(table, member);
    return true;
}

bool bot_seats_give_way(Table *table)
{
    if (table->referee->in_match)
        return false;
    for (size_t i = table->members.count; i-- > 0;) {
        if (is_seated_bot(table->members.items[i])) {
            dismiss(table, table->members.items[i]);
            return true;
        }
    }
    return false;
}
