#include "host/tables/table.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/cluster/cluster.h"
#include "host/referee/referee.h"
#include "store/nodes.h"
#include "store/states.h"

enum {
    /* A snapshot is due when the log since the last has grown to this, and to this many snapshots'
     * worth: so opening a table costs about its size, and snapshots add little to a move. */
    LOGGED_BYTES_MIN = 512 * 1024,
    LOGGED_SNAPSHOTS_MIN = 4,
};

Table *table_in_memory(const Host *host, const char *code)
{
    return map_get(&host->tables, slice_of(code));
}

bool table_is_open_here(const Host *host, const char *code)
{
    const Table *table = table_in_memory(host, code);
    return table && table->state == TABLE_OPEN;
}

Table *table_get(Host *host, const char *code)
{
    Table *table = table_in_memory(host, code);
    if (table)
        return table;
    table = memory_new(sizeof *table);
    table->host = host;
    table->used_at = host_clock(host);
    text_copy(table->row.code, sizeof table->row.code, code);
    room_init(&table->room);
    room_init(&table->door);
    STAILQ_INIT(&table->tasks.queue);
    map_put(&host->tables, slice_of(table->row.code), table);
    table_load(table);
    return table;
}

void table_shut(Table *table, TableState state, const char *code, const char *message)
{
    table->state = state;
    room_dismiss(&table->room, code, message);
    room_dismiss(&table->door, code, message);
}

void table_tell_owner(const Host *host, const char *code, const char *farewell)
{
    /* One that is in memory here but not open may yet be another node's. */
    if (!table_is_open_here(host, code))
        cluster_announce(host, BULLETIN_TABLE, "{ss ss*}", "code", code, "farewell", farewell);
}

void table_close_live(Host *host, const char *code, const char *message)
{
    table_tell_owner(host, code, message);
    Table *live = table_in_memory(host, code);
    if (live)
        table_shut(live, TABLE_GONE, "closed", message);
    host->tables_changed = true;
}

void table_let_go(Table *table)
{
    if (table->state == TABLE_LOADING || table->state == TABLE_OPEN)
        table_shut(table, TABLE_LET_GO, "shutdown", TABLE_IS_MOVING);
}

bool table_check_staying(const Table *table, Error *err)
{
    return table->state != TABLE_LET_GO ||
           fail(err, ERR_UNAVAILABLE, TABLE_IS_MOVING " Try again in a moment.");
}

json_t *table_facts(const TableRow *row)
{
    return json_pack("{ss ss ss ss sb sb sb}", "id", row->code, "name", row->name, "game",
                     row->game, "access", access_names[row->access], "listed", row->listed,
                     "locked", row->passphrase[0] != '\0', "rated", row->rated);
}

json_t *table_info(const Table *table, const Client *client)
{
    json_t *info = table_facts(&table->row);
    json_object_update_new(info, json_pack("{ss sI sI}", "engine", table->ruleset->engine->name,
                                           "grace", (json_int_t)table->row.grace, "host",
                                           (json_int_t)table->row.host));
    json_object_set_new(info, "files", json_sprintf(PACK_FILES_PATH "%s/", table->row.version));
    json_object_update_new(info, json_pack("{ss ss sb}", "version", table->row.version, "branch",
                                           table->row.branch, "newer", table->has_newer));
    json_object_set_new(info, "horizon", json_integer(client->member->row.horizon));
    if (table->referee)
        json_object_set_new(info, "rules", situation_rules(table));
    if (members_is_host(client)) {
        char play[TOKEN_SIZE];
        char watch[TOKEN_SIZE];
        secrets_invitation(&table->row, INVITATION_PLAY, play);
        secrets_invitation(&table->row, INVITATION_WATCH, watch);
        json_object_set_new(info, "invitations",
                            json_pack("{ss ss}", "play", play, "watch", watch));
    }
    return info;
}

void table_send_info(Table *table)
{
    Client *client = NULL;
    TAILQ_FOREACH(client, &table->room.clients, in_room)
        client_send_json(client,
                         json_pack("{ss so}", "type", "table", "table", table_info(table, client)));
}

void table_settings_changed(Host *host, const TableRow *stored)
{
    host->tables_changed = true;
    Table *table = table_in_memory(host, stored->code);
    if (!table)
        return;
    /* The live table is ahead of the store in everything else. One that is still loading may have
     * read its row already. */
    memcpy(table->row.name, stored->name, sizeof stored->name);
    memcpy(table->row.passphrase, stored->passphrase, sizeof stored->passphrase);
    table->row.access = stored->access;
    table->row.listed = stored->listed;
    table->row.grace = stored->grace;
    table->row.rated = stored->rated;
    table->row.absent = stored->absent;
    table->row.open_seats = stored->open_seats;
    if (table->state != TABLE_OPEN)
        return;
    table_send_info(table);
    if (table->referee)
        situation_tell(table);
    door_reconsider(table);
}

static void store_snapshot(Table *table, Task *task, const Outcome *outcome)
{
    if (outcome->verdict == VERDICT_REFUSED)
        return;
    Buffer senders = { 0 };
    senders_write(&table->senders, &senders);
    snapshots_add(table->host->store, table->row.id, outcome->seq, buffer_slice(&senders),
                  buffer_slice(&outcome->text));
    table->snapshot_bytes = outcome->text.size;
    buffer_free(&senders);
}

static void take_snapshot(Table *table)
{
    table->logged_bytes = 0;
    Task *task = task_new(REQUEST_SNAPSHOT, OBSERVER, NULL, slice_of(""));
    task->done = store_snapshot;
    tasks_add(table, task);
}

void table_snapshot_if_due(Table *table)
{
    if (table->logged_bytes > LOGGED_BYTES_MIN &&
        table->logged_bytes > LOGGED_SNAPSHOTS_MIN * table->snapshot_bytes)
        take_snapshot(table);
}

bool table_may_work(Table *table, Error *err)
{
    int64_t limit = table->host->limits->change_bytes_per_second;
    if (bucket_is_full(&table->work, rate_per_second(limit), host_clock(table->host)))
        return fail(err, ERR_TOO_FAST,
                    "This table is changing faster than its limit of %" PRId64
                    " bytes a second. Wait a moment.",
                    limit);
    return store_is_keeping_up(table->host->store, err);
}

static bool is_busy(const Table *table)
{
    return table->room.count > 0 || table->door.count > 0 || table->tasks.count > 0 ||
           table->jobs > 0;
}

static void table_free(Table *table)
{
    map_remove(&table->host->tables, slice_of(table->row.code));
    referee_free(table->referee);
    if (table->claimed)
        nodes_release_table(table->host->store, cluster_node(table->host), table->claimed);
    if (table->runner)
        table->runner->free(table->runner);
    for (size_t i = 0; i < table->members.count; i++)
        free(table->members.items[i]);
    free(table->members.items);
    free(table->moves.items);
    catalog_release(table->host->catalog, table->ruleset);
    free(table->senders.items);
    json_decref(table->console.lines);
    map_free(&table->holds, NULL);
    free(table);
}

static bool is_ready_to_leave(Table *table)
{
    const Host *host = table->host;
    if (is_busy(table)) {
        table->used_at = host_clock(host);
        return false;
    }
    bool idle = (int64_t)(host_clock(host) - table->used_at) >= host->limits->idle_seconds * 1000;
    if (!idle && table->state == TABLE_OPEN && !host->stopping)
        return false;
    if (table->state == TABLE_OPEN && table->logged_bytes > 0)
        take_snapshot(table);
    return !is_busy(table);
}

void table_sweep(Host *host)
{
    ARRAY(Table *) leaving = { 0 };
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));) {
        holds_expire(table);
        seating_check_grace(table);
        if (table->referee)
            referee_sweep(table);
        members_forget_gone(table);
        if (is_ready_to_leave(table))
            array_push(&leaving, table);
    }
    for (size_t i = 0; i < leaving.count; i++)
        table_free(leaving.items[i]);
    free(leaving.items);
}
