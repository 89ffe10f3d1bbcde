#include "host/server.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/logbook.h"
#include "host/admin/admin.h"
#include "host/cluster/cluster.h"
#include "host/lab/lab.h"
#include "host/packs/games.h"
#include "host/people/lapses.h"
#include "host/restart.h"
#include "host/routes.h"
#include "host/tables/table.h"
#include "host/workshop/workshop.h"
#include "net/listener.h"
#include "net/local_network.h"
#include "store/data_folder.h"

enum {
    TICK_MS = 500,
    STOPPING_TICK_MS = 10,
    FINISH_WITHIN_MS = 5000, /* for the actions and transfers that are under way */
    STOP_WITHIN_MS = 10000,
    TICKS_BETWEEN_SWEEPS = 120,
};

typedef struct {
    Host host;
    uv_timer_t ticker;
    uv_signal_t signals[2];
    int64_t ticks;
    uint64_t stopping_since;
    bool was_quiet; /* at the last tick, but for its connections */
    bool was_done;  /* those too */
} Server;

static void read_constants(Db *db, void *context)
{
    Host *host = context;
    tables_salt(db, host->salt);
    for (int i = 0; i < BOT_ACCOUNTS; i++)
        accounts_by_id(db, -1 - i, &host->bots[i]);
}

static Db *open_database(Host *host, Error *err)
{
    Buffer path = { 0 };
    if (host->settings->database)
        buffer_add_text(&path, host->settings->database);
    else
        buffer_printf(&path, "%s/" DATABASE_FILE, host->settings->data);
    Dumping dumping = { host->settings->pg_dump, host->settings->data };
    Db *db = db_open_dumping(buffer_text(&path), &dumping, err);
    buffer_free(&path);
    if (db && db_claim(db, !host->settings->bus, err) &&
        (db_transact(db, read_constants, host) == DB_COMMITTED ||
         fail(err, ERR_UNAVAILABLE, "cannot read the database: %s", db_problem(db))))
        return db;
    db_close(db);
    return NULL;
}

static void let_out_what_waited(void *host, Ticket ticket)
{
    sockets_raise_gate(((Host *)host)->sockets, ticket);
}

static void tell_lobby_of_tables(Host *host)
{
    if (host->tables_changed)
        cluster_announce(host, BULLETIN_TABLES, "{}");
    if (host->tables_changed || host->tables_changed_elsewhere)
        room_send_json(&host->lobby, json_pack("{ss}", "type", "tables"));
    host->tables_changed = false;
    host->tables_changed_elsewhere = false;
}

static void tick(uv_timer_t *ticker)
{
    Server *server = ticker->data;
    Host *host = &server->host;
    cluster_tick(host);
    tell_lobby_of_tables(host);
    table_sweep(host);
    rules_pool_sweep(host->workers);
    games_tick(host);
    workshop_tick(host);
    attendance_tick(host);
    hello_dismiss_silent(host);
    lapses_tick(host, server->ticks);
    if (++server->ticks % 2 == 0)
        sockets_check(host->sockets);
    for (ThrottleKind kind = 0; server->ticks % TICKS_BETWEEN_SWEEPS == 0 && kind < THROTTLES;
         kind++)
        throttle_sweep(&host->throttles[kind], host_clock(host));
}

/* A table's people first hear the answers to what they have asked, unless it `is_late`. */
static void dismiss_everyone(Host *host, bool is_late)
{
    const char *why = "The server is restarting.";
    room_dismiss(&host->porch, "shutdown", why);
    room_dismiss(&host->lobby, "shutdown", why);
    size_t cursor = 0;
    for (Table *table; (table = map_next(&host->tables, &cursor));) {
        if (table->tasks.count == 0 || is_late)
            room_dismiss(&table->room, "shutdown", why);
        room_dismiss(&table->door, "shutdown", why);
    }
}

static bool is_quiet(Host *host)
{
    return host->chores.cancelled && host->tables.count == 0 && store_is_idle(host->store) &&
           games_are_idle(host) && lab_is_idle(host);
}

static void stop_when_quiet(uv_timer_t *ticker)
{
    Server *server = ticker->data;
    Host *host = &server->host;
    bool is_late = host_clock(host) - server->stopping_since > FINISH_WITHIN_MS;
    dismiss_everyone(host, is_late);
    if (host->transfers == 0 || is_late)
        host->chores.cancelled = true;
    table_sweep(host);
    sockets_check(host->sockets);
    if (host_clock(host) - server->stopping_since > STOP_WITHIN_MS) {
        /* Nothing that is still unwritten has been acknowledged. */
        logbook_note(LEVEL_ERROR, "stopped_without_waiting");
        _exit(1);
    }
    /* One more tick lets the last answers be written. */
    bool was_quiet = server->was_quiet;
    bool was_done = server->was_done;
    server->was_quiet = is_quiet(host);
    server->was_done = server->was_quiet && http_is_idle(host->http);
    if (was_quiet && server->was_quiet)
        cluster_hang_up(host);
    if (!was_done || !server->was_done || !cluster_has_left(host))
        return;
    cluster_stop(host);
    http_stop(host->http);
    sockets_free(host->sockets);
    store_stop(host->store);
    chores_stop(&host->chores);
    chores_stop(&host->picture_fetches);
    games_stop(host);
    lab_stop(host);
    workshop_stop(host);
    uv_close((uv_handle_t *)ticker, NULL);
}

/* With the handlers gone, a second signal ends the process at once. */
static void begin_stopping(uv_signal_t *signal, int number)
{
    Server *server = signal->data;
    server->host.stopping = true;
    logbook_note(LEVEL_INFO, "stopping", NOTE_TEXT("signal", sigabbrev_np(number)));
    cluster_begin_leaving(&server->host);
    games_cancel(&server->host);
    lab_cancel_all(&server->host);
    workshop_cancel(&server->host);
    server->stopping_since = host_clock(&server->host);
    for (size_t i = 0; i < COUNT_OF(server->signals); i++)
        uv_close((uv_handle_t *)&server->signals[i], NULL);
    uv_timer_start(&server->ticker, stop_when_quiet, 0, STOPPING_TICK_MS);
}

static void announce(Host *host, const char *url)
{
    host->started_at = host_time();
    logbook_note(LEVEL_INFO, "started", NOTE_TEXT("version", TOYBOX_VERSION), NOTE_TEXT("url", url),
                 NOTE_TEXT("data", host->settings->data));
    Buffer sentence = { 0 };
    buffer_printf(&sentence, "Toybox is ready. Open %s", url);
    logbook_announce("ready", buffer_text(&sentence));
    buffer_free(&sentence);
}

static void announce_local_addresses(const Listener *listener)
{
    LocalAddresses found =
        listener->is_everywhere ? local_network_addresses() : (LocalAddresses){ 0 };
    for (size_t i = 0; i < found.count; i++) {
        Buffer sentence = { 0 };
        buffer_printf(&sentence, "Friends on your network can open http://%s:%s", found.texts[i],
                      listener->port);
        logbook_announce("local_address", buffer_text(&sentence));
        buffer_free(&sentence);
    }
}

static void serve(Server *server, Db *db, const char *url)
{
    Host *host = &server->host;
    games_open(host, db);
    host->store = store_start(host->loop, db, let_out_what_waited, host);
    host->sockets = sockets_new(host->loop, host->limits, &client_events);
    chores_start(&host->chores, host->loop);
    chores_start(&host->picture_fetches, host->loop);
    host->workers = rules_pool_new(host->loop, host->limits);
    room_init(&host->porch);
    room_init(&host->lobby);
    host_init_throttles(host);
    cluster_start(host);
    games_start(host);
    lab_start(host);
    workshop_start(host);

    uv_timer_init(host->loop, &server->ticker);
    server->ticker.data = server;
    uv_timer_start(&server->ticker, tick, TICK_MS, TICK_MS);
    const int stop_signals[] = { SIGINT, SIGTERM };
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        uv_signal_init(host->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], begin_stopping, stop_signals[i]);
    }
    announce(host, url);
    announce_local_addresses(host->listener);
    uv_run(host->loop, UV_RUN_DEFAULT);
    logbook_note(LEVEL_INFO, "stopped");

    for (ThrottleKind kind = 0; kind < THROTTLES; kind++)
        throttle_free(&host->throttles[kind]);
    cluster_close(host);
    lab_close(host);
    workshop_close(host);
    games_close(host);
    rules_pool_free(host->workers);
    map_free(&host->clients, NULL);
    map_free(&host->users, NULL);
    map_free(&host->tables, NULL);
    map_free(&host->shelves, NULL);
    map_free(&host->uploaders, NULL);
    picture_folder_close(&host->pictures);
    for (size_t i = 0; i < COUNT_OF(host->scratch); i++)
        buffer_free(&host->scratch[i]);
    json_decref(host->spent_body);
}

static bool open_and_serve(Server *server, const Listener *listener, Error *err)
{
    Host *host = &server->host;
    Db *db = open_database(host, err);
    if (db && picture_folder_open(&host->pictures, host->settings->data, err) &&
        games_check_folder(host->settings->games, err) &&
        picture_folder_share(&host->pictures, host->settings->database, err) &&
        cluster_join(host, err))
        host->http =
            http_start(host->loop, listener->socket, host->limits, &routes_handlers, host, err);
    if (!host->http) {
        picture_vault_close(host->pictures.vault);
        db_close(db);
        uv_run(host->loop, UV_RUN_NOWAIT); /* to free what has been closed */
        return false;
    }
    host->listener = listener;
    for (size_t i = 0; i < host->settings->trusted_proxies.count; i++)
        http_trust_proxy(host->http, host->settings->trusted_proxies.items[i]);
    serve(server, db, listener->url);
    return true;
}

static void prepare_process(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    signal(SIGPIPE, SIG_IGN);
    restart_clear_away();
    /* Only password hashing uses libuv's pool, at 64 MB a thread. */
    setenv("UV_THREADPOOL_SIZE", "2", false);
    /* Before any other thread can race to do so. */
    json_object_seed(0);
}

bool server_run(const Settings *settings, Error *err)
{
    prepare_process();
    Listener listener;
    if (!listener_open(&listener, settings->listen, err))
        return false;
    int lock = data_folder_claim(settings->data, err);
    if (lock < 0)
        return false;

    Server server = {
        .host = { .loop = uv_default_loop(), .settings = settings, .limits = &settings->limits }
    };
    Catalog *catalog = server.host.catalog = catalog_new(settings->share, err);
    if (catalog)
        catalog->limits = settings->limits;
    bool ok = catalog && open_and_serve(&server, &listener, err);
    catalog_free(catalog);
    uv_loop_close(server.host.loop);
    close(lock);
    return ok;
}
