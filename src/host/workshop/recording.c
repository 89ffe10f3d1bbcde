/* Reads the log of a draft's table, to make a test of it. */
#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/routes.h"
#include "host/tables/table.h"
#include "host/workshop/allowance.h"
#include "host/workshop/workshop.h"
#include "trial/recorder.h"

enum {
    RECORDING_MS = 90 * 1000,
    ENTRIES_MAX = 5000,
    LOG_BYTES_MAX = 16 << 20,
    SEEDS = 1000000000,
};

int64_t workshop_seed(const Host *host, const char *table_code)
{
    uint32_t hash[crypto_generichash_BYTES_MIN / sizeof(uint32_t)];
    crypto_generichash((uint8_t *)hash, sizeof hash, (const uint8_t *)table_code,
                       strlen(table_code), (const uint8_t *)host->salt, strlen(host->salt));
    return hash[0] % SEEDS;
}

typedef struct {
    Job job;
    Call *call;
    Db *db; /* while the log is being read */
    TableLog log;
    size_t bytes;
    bool is_too_long;
} Recording;

static void forget_log(Recording *recording)
{
    TableLog *log = &recording->log;
    for (size_t i = 0; i < log->entries.count; i++) {
        buffer_free(&log->entries.items[i].body);
        free(log->entries.items[i].person);
    }
    free(log->entries.items);
    json_decref(log->set_up);
    *log = (TableLog){ 0 };
    recording->bytes = 0;
}

static void release(Call *call)
{
    forget_log(call->state);
    free(call->state);
}

static bool record(Call *call)
{
    Recording *recording = call->state;
    TableLog *log = &recording->log;
    for (size_t low = 0, high = log->entries.count; low + 1 < high; low++, high--) {
        Logged later = log->entries.items[low];
        log->entries.items[low] = log->entries.items[high - 1];
        log->entries.items[high - 1] = later;
    }
    log->seed = workshop_seed(call->host, call->table.code);
    log->is_behind = strcmp(call->table.version, call->ruleset->pack->version) != 0;
    Allowance allowance = workshop_allow(call, RECORDING_MS);
    Buffer test = { 0 };
    bool ok = recorder_write(call->ruleset, &(TestPlan){ workshop_new_runner, &allowance }, log,
                             &test, &call->error);
    if (ok)
        call->answer = json_pack("{ss}", "text", buffer_text(&test));
    buffer_free(&test);
    return ok;
}

static bool start_recording(Call *call)
{
    const Recording *recording = call->state;
    if (recording->is_too_long)
        return fail(&call->error, ERR_LIMIT, "A recording may have at most %d steps and %d MB.",
                    ENTRIES_MAX, LOG_BYTES_MAX >> 20);
    return workshop_run_errand(call, ERRAND_SLOW, record, NULL);
}

static bool note_row(void *context, const LogRow *row)
{
    Recording *recording = context;
    recording->bytes += row->body.size;
    recording->is_too_long = row->seq > ENTRIES_MAX || recording->bytes > LOG_BYTES_MAX;
    Logged logged = { .is_host = row->account == recording->call->table.host };
    buffer_add_slice(&logged.body, row->body);
    Account account;
    if (accounts_by_id(recording->db, row->account, &account)) {
        logged.person = memory_copy_text(account.nick);
        logged.is_bot = account_is_bot(&account);
    }
    array_push(&recording->log.entries, logged);
    return !recording->is_too_long;
}

static void read_log(Job *job, Db *db, Log *log)
{
    Recording *recording = OWNER_OF(job, Recording, job);
    int64_t table = recording->call->table.id;
    forget_log(recording);
    recording->db = db;
    log_read(log, table, 1, INT64_MAX, true, note_row, recording);
    Buffer set_up = { 0 };
    tables_read_set_up(db, table, &set_up);
    recording->log.set_up = set_up.size > 0 ? json_parse_stored(buffer_slice(&set_up)) : NULL;
    buffer_free(&set_up);
}

static void log_was_read(Job *job)
{
    Call *call = OWNER_OF(job, Recording, job)->call;
    call_resume(call, !job->failed || fail(&call->error, ERR_FAULT, NO_DATABASE));
}

static bool fetch_log(Call *call)
{
    Recording *recording = call->state = memory_new(sizeof *recording);
    call->release = release;
    *recording = (Recording){ { read_log, log_was_read }, call };
    store_submit(call->host->store, &recording->job);
    return call_wait(call, start_recording);
}

static bool find_table(Call *call, Db *db)
{
    return routes_find_own_table(call, db) &&
           (drafts_number_in(call->table.pack) == call->id ||
            fail(&call->error, ERR_NOT_FOUND, "That is not one of this draft's tables."));
}

static bool choose_table(Call *call)
{
    const char *code = NULL;
    if (!workshop_hold_rules(call) || !json_need_text(call->body, "table", &code, &call->error))
        return false;
    text_copy(call->table_code, sizeof call->table_code, code);
    return call_store(call, find_table, fetch_log);
}

bool route_record_test(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           workshop_await(call, call->id, choose_table);
}
