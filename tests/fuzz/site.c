#include "site.h"

#include <sodium.h>

#include "base/text.h"
#include "fuzz.h"
#include "games.h"
#include "host/packs/games.h"
#include "host/tables/table.h"

/* The linker sends the host's calls here, in place of net/websocket.c. */
void send_instead(WebSocket *socket, Slice text, int64_t until) __asm__("__wrap_websocket_send");
void close_instead(WebSocket *socket) __asm__("__wrap_websocket_close");

static Settings settings;
static Games no_games;
static Host host;
static Account people[SITE_SENDERS];
static Client *clients[SITE_SENDERS];
static TableRow row;

void send_instead(WebSocket *socket, Slice text, int64_t until)
{
    require_json(text);
}

void close_instead(WebSocket *socket)
{
}

static void note_commit(void *context, Ticket ticket)
{
}

static void add_people(Db *db)
{
    static const char *const names[SITE_SENDERS] = { "ann", "bob", "cy", "di", "ed" };
    for (int i = 0; i < SITE_SENDERS; i++) {
        people[i] = (Account){ .colour = "#336699", .theme = "system" };
        text_copy(people[i].nick, sizeof people[i].nick, names[i]);
        accounts_add_guest(db, &people[i], host_time());
        accounts_register(db, people[i].id, names[i], names[i], "no password");
        char digest[DIGEST_SIZE];
        secrets_hash_token(names[i], digest);
        sessions_add(db, people[i].id, digest, host_time(), JSON_SAFE_INT);
    }
    for (int i = 0; i < BOT_ACCOUNTS; i++)
        accounts_by_id(db, -1 - i, &host.bots[i]);
}

/* Inputs come far faster than people's messages may. */
static Limits without_rates(void)
{
    Limits limits = *fuzz_limits();
    limits.chat_lines_per_minute = limits.reads_per_second = INT32_MAX;
    limits.idle_seconds = 0;
    return limits;
}

static void start(void)
{
    Error err;
    REQUIRE(sodium_init() >= 0);
    settings.limits = without_rates();
    host = (Host){ .loop = uv_default_loop(),
                   .settings = &settings,
                   .limits = &settings.limits,
                   .catalog = (Catalog *)games_catalog(),
                   .games = &no_games };
    Db *db = db_open(":memory:", &err);
    if (!db)
        fuzz_fail(__FILE__, __LINE__, err.message);
    add_people(db);
    host.store = store_start(host.loop, db, note_commit, NULL);
    host.workers = rules_pool_new(host.loop, host.limits);
    room_init(&host.porch);
    room_init(&host.lobby);
    host_init_throttles(&host);
}

static void settle(void)
{
    while (!store_is_idle(host.store))
        uv_run(host.loop, UV_RUN_ONCE);
}

static void add_table(Job *job, Db *db, Log *log)
{
    tables_add(db, &row);
}

static void note_added(Job *job)
{
    REQUIRE(!job->failed);
}

/* As client_accept does. */
static void connect_as(SiteSender sender)
{
    Client *client = clients[sender] = memory_new(sizeof *client);
    *client = (Client){ .id = ++host.last_client_id, .host = &host, .number = -1 };
    secrets_hash_token(people[sender].nick, client->session_digest);
    text_copy(client->table_code, sizeof client->table_code,
              sender == SITE_IN_LOBBY ? "" : row.code);
    map_put(&host.clients, map_int_key(&client->id), client);
    client_move(client, &host.porch);
}

static void say_hello(SiteSender sender)
{
    char invitation[TOKEN_SIZE];
    secrets_invitation(&row, sender == SITE_PLAYER ? INVITATION_PLAY : INVITATION_WATCH,
                       invitation);
    Buffer hello = { 0 };
    buffer_printf(&hello, "{\"type\":\"hello\",\"protocol\":1,\"client\":1,\"invitation\":\"%s\"}",
                  invitation);
    site_send(sender, buffer_slice(&hello));
    REQUIRE(clients[sender]->state == CLIENT_IN);
    buffer_free(&hello);
}

void site_open_table(const Ruleset *ruleset)
{
    if (!host.loop)
        start();
    row = (TableRow){ .name = "Table",
                      .game = "Game",
                      .host = people[SITE_HOST].id,
                      .access = ACCESS_INVITE,
                      .grace = GRACE_STANDARD };
    secrets_random(row.code, sizeof row.code);
    secrets_random(row.secret, sizeof row.secret);
    text_copy(row.pack, sizeof row.pack, ruleset->pack->id);
    text_copy(row.version, sizeof row.version, ruleset->pack->version);
    Job job = { .work = add_table, .done = note_added };
    store_submit(host.store, &job);
    settle();
    for (SiteSender sender = 0; sender < SITE_SENDERS; sender++) {
        connect_as(sender);
        if (sender != SITE_NEWCOMER)
            say_hello(sender);
    }
}

void site_send(SiteSender sender, Slice message)
{
    client_events.message(clients[sender], message);
    settle();
}

void site_close_table(void)
{
    for (SiteSender sender = 0; sender < SITE_SENDERS; sender++)
        client_events.closed(clients[sender]);
    while (host.tables.count > 0) {
        table_sweep(&host);
        settle();
        uv_run(host.loop, UV_RUN_NOWAIT);
    }
}
