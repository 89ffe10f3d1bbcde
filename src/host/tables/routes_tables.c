#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/cluster/cluster.h"
#include "host/packs/new_table.h"
#include "host/people/profile.h"
#include "host/referee/referee.h"
#include "host/routes.h"
#include "host/tables/table.h"
#include "store/drafts.h"
#include "store/publications.h"

enum {
    TABLES_SHOWN = 200,
    PASSPHRASE_CHARS_MIN = 6,
    PASSPHRASE_CHARS_MAX = 200,
    GRACE_MAX = 366 * 24 * 60 * 60,
};

static json_t *card_for(Db *db, const TableRow *table, int64_t reader)
{
    Account host = { 0 };
    accounts_by_id(db, table->host, &host);
    MemberRows players = { 0 };
    tables_players(db, table->id, &players);
    json_t *people = json_array();
    bool my_turn = false;
    for (size_t i = 0; i < players.count; i++) {
        const MemberRow *player = &players.items[i];
        json_array_append_new(people, profile_person(&player->account));
        if (player->account.id == reader)
            my_turn = table->waiting & (audience_of(player->seat) | player->extra_seats);
    }
    free(players.items);

    json_t *card = table_facts(table);
    json_object_update_new(card,
                           json_pack("{ss so so sb}", "gameId", table->pack, "host",
                                     profile_person(&host), "players", people, "myTurn", my_turn));
    return card;
}

static json_t *cards_for(Db *db, const TableRows *tables, int64_t reader)
{
    json_t *cards = json_array();
    for (size_t i = 0; i < tables->count; i++)
        json_array_append_new(cards, card_for(db, &tables->items[i], reader));
    return cards;
}

static bool read_cards(Call *call, Db *db)
{
    TableRows tables = { 0 };
    tables_listed(db, TABLES_SHOWN, &tables);
    json_t *listed = cards_for(db, &tables, call->me.id);
    tables_of_member(db, call->me.id, TABLES_SHOWN, &tables);
    call->answer =
        json_pack("{so so}", "listed", listed, "mine", cards_for(db, &tables, call->me.id));
    free(tables.items);
    return true;
}

static bool add_presence(Call *call)
{
    const char *list = NULL;
    json_t *cards = NULL;
    json_object_foreach(call->answer, list, cards) {
        for (size_t i = 0; i < json_array_size(cards); i++) {
            json_t *card = json_array_get(cards, i);
            const char *code = json_text_at(card, "id");
            const Table *live = table_in_memory(call->host, code);
            int64_t present = live ? members_present(live) : census_present_at(call->host, code);
            json_object_set_new(card, "present", json_integer(present));
        }
    }
    return true;
}

bool route_list_tables(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_cards, add_presence);
}

static bool has_passphrase(const Call *call)
{
    return json_is_string(json_object_get(call->body, "passphrase"));
}

/* Goes on to `then`, by way of hashing the body's passphrase if it has one. Setting one counts as
 * an attempt, since being told that it is in use is as good as a right guess. */
static bool hash_any_passphrase(Call *call, CallStep *then)
{
    const json_t *passphrase = json_object_get(call->body, "passphrase");
    if (!passphrase || json_is_null(passphrase))
        return then(call);
    char *key = text_key(json_text_at(call->body, "passphrase"));
    size_t length = text_length(key);
    free(key);
    if (length < PASSPHRASE_CHARS_MIN || length > PASSPHRASE_CHARS_MAX)
        return fail(&call->error, ERR_INVALID, "A passphrase needs %d to %d characters.",
                    PASSPHRASE_CHARS_MIN, PASSPHRASE_CHARS_MAX);
    return call_count_attempt(call) &&
           call_hash(call, HASH_PASSPHRASE, json_string_value(passphrase), then);
}

static bool apply_settings(Call *call, Db *db)
{
    TableRow *table = &call->table;
    Error *err = &call->error;
    const char *name = NULL;
    int access = (int)table->access;
    int absent = (int)table->absent;
    if (!json_may_text(call->body, "name", &name, err) ||
        (name && !profile_read_line(name, "A table's name", TITLE_CHARS_MAX, table->name, err)) ||
        !json_may_choice(call->body, "access", access_names, &access, err) ||
        !json_may_int(call->body, "grace", 0, GRACE_MAX, &table->grace, err) ||
        !json_may_choice(call->body, "absent", absent_names, &absent, err) ||
        !json_may_bool(call->body, "rated", &table->rated, err) ||
        !json_may_bool(call->body, "openSeats", &table->open_seats, err) ||
        !json_may_bool(call->body, "listed", &table->listed, err))
        return false;
    table->access = (Access)access;
    table->absent = (Absent)absent;
    if (drafts_number_in(table->pack) && (table->listed || table->access == ACCESS_PUBLIC))
        return fail(err, ERR_FORBIDDEN,
                    "A draft's table cannot be public or listed. Invite people to it instead.");

    TableRow other;
    if (has_passphrase(call) && tables_by_passphrase(db, call->hashing.hash, &other) &&
        other.id != table->id)
        return fail(err, ERR_CONFLICT, "That passphrase cannot be used. Choose another.");
    if (json_object_get(call->body, "passphrase"))
        text_copy(table->passphrase, sizeof table->passphrase, call->hashing.hash);
    return true;
}

bool routes_begin_table(Call *call, Db *db)
{
    int64_t limit = call->host->limits->tables_hosted;
    if (tables_count_hosted(db, call->me.id) >= limit)
        return fail(&call->error, ERR_LIMIT,
                    "You can host at most %" PRId64 " tables. Close one first.", limit);
    const Ruleset *game = call->ruleset;
    TableRow *table = &call->table;
    *table = (TableRow){
        .host = call->me.id,
        .listed = true,
        .created = call->now,
        .grace = referee_usual_grace(game),
        .open_seats = true,
    };
    if (drafts_number_in(game->pack->id) || publications_is_private_pack(game->pack->id)) {
        table->access = ACCESS_PRIVATE;
        table->listed = false;
    }
    secrets_random(table->code, sizeof table->code);
    secrets_random(table->secret, TOKEN_SIZE);
    text_copy(table->game, sizeof table->game, game->name);
    text_copy(table->pack, sizeof table->pack, game->pack->id);
    text_copy(table->version, sizeof table->version, game->pack->version);
    return true;
}

static bool add_table(Call *call, Db *db)
{
    if (!routes_begin_table(call, db))
        return false;
    TableRow *table = &call->table;
    new_table_fill(call, table);
    if (!apply_settings(call, db))
        return false;
    tables_add(db, table);
    new_table_store_set_up(call, db);
    call->answer = json_pack("{ss}", "table", table->code);
    return true;
}

static bool announce_settings(Call *call)
{
    if (has_passphrase(call))
        call_refund_attempt(call);
    table_settings_changed(call->host, &call->table);
    return true;
}

static bool store_new_table(Call *call)
{
    return call_store(call, add_table, announce_settings);
}

static bool hash_and_store(Call *call)
{
    return hash_any_passphrase(call, store_new_table);
}

bool route_new_table(Call *call)
{
    return new_table_choose_game(call, hash_and_store);
}

static bool find_by_passphrase(Call *call, Db *db)
{
    if (!tables_by_passphrase(db, call->hashing.hash, &call->table))
        return fail(&call->error, ERR_NOT_FOUND, "No table has that passphrase.");
    secrets_invitation(&call->table, INVITATION_PASSPHRASE, call->token);
    call->answer = json_pack("{ss ss}", "table", call->table.code, "invitation", call->token);
    return true;
}

static bool forgive_attempt(Call *call)
{
    call_refund_attempt(call);
    return true;
}

static bool look_up_passphrase(Call *call)
{
    return call_store(call, find_by_passphrase, forgive_attempt);
}

bool route_find_table(Call *call)
{
    const char *passphrase = NULL;
    return json_need_text(call->body, "passphrase", &passphrase, &call->error) &&
           hash_any_passphrase(call, look_up_passphrase);
}

bool routes_find_table(Call *call, Db *db)
{
    return tables_by_code(db, call->table_code, &call->table) ||
           fail(&call->error, ERR_NOT_FOUND, "There is no such table.");
}

static bool peek(Call *call, Db *db)
{
    if (!routes_find_table(call, db))
        return false;
    accounts_by_id(db, call->table.host, &call->account);
    call->answer = json_pack("{ss ss ss}", "name", call->table.name, "game", call->table.game,
                             "host", call->account.nick);
    return true;
}

bool route_peek_table(Call *call)
{
    return call_store(call, peek, NULL);
}

bool routes_find_own_table(Call *call, Db *db)
{
    return routes_find_table(call, db) &&
           (call->table.host == call->me.id ||
            fail(&call->error, ERR_FORBIDDEN, "Only the host can do that."));
}

static bool change_table(Call *call, Db *db)
{
    if (!routes_find_own_table(call, db) || !apply_settings(call, db))
        return false;
    tables_save_settings(db, &call->table);
    return true;
}

static bool announce_change(Call *call)
{
    table_tell_owner(call->host, call->table.code, NULL);
    return announce_settings(call);
}

static bool store_settings(Call *call)
{
    return call_store(call, change_table, announce_change);
}

bool route_change_table(Call *call)
{
    return hash_any_passphrase(call, store_settings);
}

static bool close_table(Call *call, Db *db)
{
    if (!routes_find_own_table(call, db) ||
        !results_settle_closing(db, &call->table, call->now, &call->error))
        return false;
    tables_close(db, call->table.id);
    return true;
}

static bool send_everyone_away(Call *call)
{
    table_close_live(call->host, call->table.code, "The host has closed this table.");
    return true;
}

bool route_close_table(Call *call)
{
    return call_store(call, close_table, send_everyone_away);
}
