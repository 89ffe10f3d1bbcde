/* What monitoring asks for. docs/monitoring.md lists the metrics. */
#include <dirent.h>
#include <inttypes.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "base/counters.h"
#include "base/logbook.h"
#include "host/cluster/cluster.h"
#include "host/routes.h"
#include "host/workshop/workshop.h"

bool route_health(Call *call)
{
    if (!store_is_keeping_up(call->host->store, &call->error))
        return false;
    http_answer(call->request, 200, "text/plain", slice_of("ok\n"));
    return call_answered(call);
}

static void describe(Buffer *text, const char *name, const char *type, const char *about)
{
    buffer_printf(text, "# HELP %s %s\n# TYPE %s %s\n", name, about, name, type);
}

static void add_counter(Buffer *text, const char *name, const char *about, int64_t value)
{
    describe(text, name, "counter", about);
    buffer_printf(text, "%s %" PRId64 "\n", name, value);
}

static void add_gauge(Buffer *text, const char *name, const char *about, int64_t value)
{
    describe(text, name, "gauge", about);
    buffer_printf(text, "%s %" PRId64 "\n", name, value);
}

static void add_seconds(Buffer *text, const char *name, int64_t microseconds)
{
    buffer_printf(text, "%s %" PRId64 ".%06" PRId64 "\n", name, microseconds / 1000000,
                  microseconds % 1000000);
}

/* Since 6.2 Linux gives the number as the folder's size, which saves listing thousands. */
static int64_t count_descriptors(void)
{
    struct stat facts;
    if (stat("/proc/self/fd", &facts) == 0 && facts.st_size > 0)
        return facts.st_size;
    DIR *listing = opendir("/proc/self/fd");
    if (!listing)
        return 0;
    int64_t count = -1; /* for the listing's own */
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count;
}

static int64_t microseconds_of(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

/* These have the names that Prometheus's own libraries give them, which dashboards expect. */
static void add_process(Buffer *text, const Host *host)
{
    struct rusage used = { 0 };
    struct rlimit files = { 0 };
    size_t resident = 0;
    getrusage(RUSAGE_SELF, &used);
    getrlimit(RLIMIT_NOFILE, &files);
    uv_resident_set_memory(&resident);

    const char *cpu = "process_cpu_seconds_total";
    describe(text, cpu, "counter", "Processor time of the server, without its workers.");
    add_seconds(text, cpu, microseconds_of(used.ru_utime) + microseconds_of(used.ru_stime));
    add_gauge(text, "process_resident_memory_bytes", "Memory in use.", (int64_t)resident);
    add_gauge(text, "process_open_fds", "Open descriptors.", count_descriptors());
    add_gauge(text, "process_max_fds", "The limit on them.", (int64_t)files.rlim_cur);
    add_gauge(text, "process_start_time_seconds", "When it started.", host->started_at / 1000);
    describe(text, "toybox_build_info", "gauge", "The release and its protocol.");
    buffer_printf(text, "toybox_build_info{version=\"%s\",protocol=\"%d\"} 1\n", TOYBOX_VERSION,
                  PROTOCOL_VERSION);
}

static void add_play(Buffer *text, const Host *host)
{
    add_counter(text, "toybox_actions_total", "Entries added to tables' logs.", host->actions);
    add_gauge(text, "toybox_sockets", "Open WebSockets.", (int64_t)host->clients.count);
    add_gauge(text, "toybox_people_online", "Accounts with a socket.", (int64_t)host->users.count);
    add_gauge(text, "toybox_tables_live", "Tables in memory.", (int64_t)host->tables.count);
    add_gauge(text, "toybox_drafts_live", "Drafts in memory.",
              (int64_t)host->workshop->benches.count);
    add_gauge(text, "toybox_transfers", "Files on their way in or out.", host->transfers);
    add_gauge(text, "toybox_rules_workers", "Processes that run tables' rules.",
              rules_pool_workers(host->workers));
    add_counter(text, "toybox_worker_deaths_total", "Workers that crashed or passed a limit.",
                counters.worker_deaths);
}

static void add_cluster(Buffer *text, const Host *host)
{
    add_gauge(text, "toybox_node", "This node's epoch, or 0 outside a cluster.",
              cluster_node(host));
    add_gauge(text, "toybox_nodes_reached", "Other nodes heard from in the last few seconds.",
              cluster_peers_reached(host));
    add_gauge(text, "toybox_channels", "Sockets and requests that pass to or from another node.",
              cluster_channels(host));
}

static void add_labelled_counts(Buffer *text)
{
    describe(text, "toybox_http_answers_total", "counter", "HTTP answers, by class of status.");
    for (int i = 0; i < HTTP_CLASSES; i++)
        buffer_printf(text, "toybox_http_answers_total{class=\"%dxx\"} %" PRId64 "\n", i + 1,
                      (int64_t)counters.answers[i]);
    describe(text, "toybox_refusals_total", "counter", "Requests and messages refused, by code.");
    for (int code = ERR_NONE + 1; code < ERROR_CODES; code++)
        buffer_printf(text, "toybox_refusals_total{code=\"%s\"} %" PRId64 "\n",
                      error_name((ErrorCode)code), (int64_t)counters.refusals[code]);
    describe(text, "toybox_log_events_total", "counter", "Events in the server's log, by level.");
    for (LogbookLevel level = 0; level < LEVELS; level++)
        buffer_printf(text, "toybox_log_events_total{level=\"%s\"} %" PRId64 "\n",
                      logbook_level_name(level), logbook_count(level));
}

static void add_store(Buffer *text, const Host *host)
{
    Error why;
    add_gauge(text, "toybox_store_failing", "1 while the database is failing or far behind.",
              !store_is_keeping_up(host->store, &why));
    add_counter(text, "toybox_commit_failures_total", "Tries at a batch that the database refused.",
                counters.commit_failures);
    describe(text, "toybox_commit_seconds", "histogram", "Time to commit a batch, with retries.");
    int64_t total = 0;
    for (int i = 0; i < COMMIT_BUCKETS; i++) {
        total += counters.commits[i];
        buffer_printf(text, "toybox_commit_seconds_bucket{le=\"%g\"} %" PRId64 "\n",
                      (double)counters_commit_bounds[i] / 1e6, total);
    }
    total += counters.commits[COMMIT_BUCKETS];
    buffer_printf(text, "toybox_commit_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", total);
    add_seconds(text, "toybox_commit_seconds_sum", counters.commit_microseconds);
    buffer_printf(text, "toybox_commit_seconds_count %" PRId64 "\n", total);
}

bool route_metrics(Call *call)
{
    Buffer text = { 0 };
    add_play(&text, call->host);
    add_cluster(&text, call->host);
    add_store(&text, call->host);
    add_labelled_counts(&text);
    add_process(&text, call->host);
    http_answer(call->request, 200, "text/plain; version=0.0.4", buffer_slice(&text));
    buffer_free(&text);
    return call_answered(call);
}
