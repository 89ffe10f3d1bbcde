/* Tells each client how the game stands. Of whom it waits for, which may be a secret, they learn
 * only their own seats. */
#include "base/text.h"
#include "host/people/users.h"
#include "host/referee/referee.h"

json_t *situation_rules(const Table *table)
{
    const json_t *bots = bot_seats_kinds(table);
    return json_pack("{so ss* ss sb}", "bots", bots ? json_deep_copy(bots) : json_array(),
                     "ratings", matches_are_rateable(table) ? table->row.pack : NULL, "absent",
                     absent_names[table->row.absent], "openSeats", table->row.open_seats);
}

static Situation survey(const Table *table)
{
    const Referee *referee = table->referee;
    const Stakes *stakes = &referee->stakes;
    Situation now = { .gathering = referee->standing.gathering,
                      .in_match = referee->in_match,
                      .rated = stakes->count > 0,
                      .free = seating_free(table),
                      .agreed = referee->agreed };
    for (size_t i = 0; i < stakes->count; i++) {
        if (!stakes->contenders[i].forfeited)
            now.contending |= audience_of(stakes->contenders[i].seat);
    }
    const char *unrated = stakes->unrated;
    if (!stakes->began && table->row.rated) {
        unrated = matches_hindrance(table);
        now.rated = !unrated;
    }
    text_copy(now.unrated, sizeof now.unrated, unrated ? unrated : "");
    return now;
}

static bool is_same(const Situation *a, const Situation *b)
{
    return a->gathering == b->gathering && a->in_match == b->in_match && a->rated == b->rated &&
           a->free == b->free && a->contending == b->contending && a->agreed == b->agreed &&
           strcmp(a->unrated, b->unrated) == 0;
}

static json_t *list_accounts(const Stakes *stakes, Audience seats)
{
    json_t *accounts = json_array();
    for (size_t i = 0; i < stakes->count; i++) {
        if (seats & audience_of(stakes->contenders[i].seat))
            json_array_append_new(accounts, json_integer(stakes->contenders[i].account));
    }
    return accounts;
}

static Audience turn_of(const Client *client)
{
    return client->table->referee->standing.waiting & seating_seats(client->member);
}

static void send_play(Client *client)
{
    const Referee *referee = client->table->referee;
    const Situation *told = &referee->told;
    client->told_turn = turn_of(client);
    json_t *play = json_pack("{so sb sb sI sb ss* so so}", "myTurn",
                             members_list_seats(client->told_turn), "gathering", told->gathering,
                             "inMatch", told->in_match, "free", (json_int_t)told->free, "rated",
                             told->rated, "unrated", told->unrated[0] ? told->unrated : NULL,
                             "contenders", list_accounts(&referee->stakes, told->contending),
                             "agreed", list_accounts(&referee->stakes, told->agreed));
    client_send_json(client, json_pack("{ss so}", "type", "play", "play", play));
}

void situation_welcome(Client *client)
{
    const Referee *referee = client->table->referee;
    send_play(client);
    if (referee->result && !referee->in_match)
        client_send_json(client, json_pack("{ss sO}", "type", "result", "result", referee->result));
}

/* Only they would see a difference there, so the rest of the lobby is left in peace. */
static void tell_lobby(Table *table, const Member *member)
{
    json_t *message = json_pack("{ss}", "type", "tables");
    users_send_in_lobby(table->host, member->row.account.id, message);
    json_decref(message);
}

static void store_turn(Table *table)
{
    Referee *referee = table->referee;
    Audience waiting = referee->standing.waiting & ~bot_seats_all(table);
    Audience changed = waiting ^ referee->stored_waiting;
    if (!changed)
        return;
    referee->stored_waiting = waiting;
    tables_save_waiting(table->host->store, table->row.id, waiting);
    for (size_t i = 0; i < table->members.count; i++) {
        if (changed & seating_seats(table->members.items[i]))
            tell_lobby(table, table->members.items[i]);
    }
}

void situation_tell(Table *table)
{
    Situation now = survey(table);
    bool changed = !is_same(&now, &table->referee->told);
    table->referee->told = now;
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room) {
        if (changed || client->told_turn != turn_of(client))
            send_play(client);
    }
    store_turn(table);
}
