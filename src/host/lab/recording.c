/* Keeps a match that people have finished. Its counts are in its entries, so nothing is done while
 * it is played: afterwards the log is read back, a little at a time, to where it began. */
#include <stdlib.h>

#include "base/writer.h"
#include "host/lab/lab.h"
#include "host/referee/referee.h"
#include "trial/ledger.h"

enum {
    RECORD_FORMAT = 1,
    PAGE_ENTRIES_BYTES = 64 * 1024,
};

typedef struct {
    Job job;
    Store *store;
    TableRow table;
    Buffer report; /* an open object */
    Ledger ledger;
    int64_t actions;
    int64_t next_seq;
    size_t page_bytes;
    bool is_spoilt;
} Recording;

static bool is_kind(Slice kind, const char *quoted)
{
    return slice_equal(kind, slice_of(quoted));
}

/* If the batch is retried this reads further on, which does no harm. */
static bool add_entry(void *context, const LogRow *row)
{
    Recording *recording = context;
    Slice kind = ledger_find_in_entry(row->body, "\"kind\"");
    recording->is_spoilt =
        is_kind(kind, "\"load\"") || is_kind(kind, "\"continue\"") || is_kind(kind, "\"move\"");
    ledger_add(&recording->ledger, ledger_find_in_entry(row->body, "\"counts\""));
    recording->next_seq = row->seq - 1;
    recording->page_bytes += row->body.size;
    if (recording->is_spoilt || recording->ledger.has_beginning)
        return false;
    recording->actions +=
        is_kind(kind, "\"play\"") || is_kind(kind, "\"timeout\"") || is_kind(kind, "\"redo\"");
    recording->actions -= is_kind(kind, "\"undo\"") || is_kind(kind, "\"rewind\"");
    return recording->page_bytes < PAGE_ENTRIES_BYTES;
}

static void store_game(const Recording *recording, Db *db)
{
    Buffer text = { 0 };
    tables_read_set_up(db, recording->table.id, &text);
    json_t *set_up = text.size > 0 ? json_parse_stored(buffer_slice(&text)) : NULL;
    buffer_clear(&text);
    buffer_add_slice(&text, buffer_slice(&recording->report));
    writer_int(&text, "actions", recording->actions > 0 ? recording->actions : 0);
    writer_key(&text, "counts");
    ledger_write(&recording->ledger, &text);
    writer_end(&text);
    LabSubject subject = { recording->table.pack, recording->table.version,
                           json_text_at(set_up, "entry") };
    lab_games_add(db, subject, recording->table.id, recording->next_seq + 1, buffer_slice(&text));
    json_decref(set_up);
    buffer_free(&text);
}

static void read_page(Job *job, Db *db, Log *log)
{
    Recording *recording = OWNER_OF(job, Recording, job);
    recording->page_bytes = 0;
    if (!recording->is_spoilt && !recording->ledger.has_beginning)
        log_read(log, recording->table.id, 1, recording->next_seq, true, add_entry, recording);
    if (!recording->is_spoilt && recording->ledger.has_beginning)
        store_game(recording, db);
}

static void page_read(Job *job)
{
    Recording *recording = OWNER_OF(job, Recording, job);
    if (!job->failed && recording->page_bytes > 0 && !recording->is_spoilt &&
        !recording->ledger.has_beginning) {
        store_submit(recording->store, job);
        return;
    }
    ledger_free(&recording->ledger);
    buffer_free(&recording->report);
    free(recording);
}

/* False unless a person played to the end, and nobody forfeited. */
static bool write_players(const Table *table, const json_t *placings, Buffer *report)
{
    json_t *entrants = json_array();
    json_t *places = json_array();
    bool has_person = false;
    bool is_whole = true;
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        const json_t *placing = results_placing_of(placings, seat);
        const Member *member = placing ? seating_last_in(table, seat) : NULL;
        if (!placing)
            continue;
        is_whole &= member && !member->forfeited;
        const char *bot = member ? member->row.bot : "";
        has_person |= !bot[0];
        json_array_append_new(entrants,
                              json_pack("{si ss}", "seat", seat, "name", bot[0] ? bot : "People"));
        json_array_append_new(places, json_integer(json_int_at(placing, "place")));
    }
    writer_key(report, "entrants");
    json_write(report, entrants);
    writer_key(report, "places");
    json_write(report, places);
    json_decref(entrants);
    json_decref(places);
    return has_person && is_whole;
}

void lab_record_match(Table *table, int64_t seq, const json_t *result)
{
    if (strcmp(table->row.branch, LAB_BRANCH) == 0)
        return;
    Buffer report = { 0 };
    writer_begin(&report);
    writer_int(&report, "format", RECORD_FORMAT);
    if (!write_players(table, json_object_get(result, "placings"), &report)) {
        buffer_free(&report);
        return;
    }
    Recording *recording = memory_new(sizeof *recording);
    *recording = (Recording){
        { read_page, page_read }, table->host->store, table->row, report, .next_seq = seq
    };
    store_submit(recording->store, &recording->job);
}
