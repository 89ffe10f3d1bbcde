#include "store/clearing.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/erasure.h"
#include "store/unused_guests.h"

/* It rises when the stages or picture_uses.c's sources change. Another format's is begun again. */
enum { FORMAT = 1 };

enum { HOUR_MS = 60 * 60 * 1000, DAY_MS = 24 * HOUR_MS };

#define FIELD(name, member)                                                                        \
    {                                                                                              \
        name, offsetof(Clearing, member)                                                           \
    }

static const struct {
    const char *key;
    size_t offset;
} numbers[] = {
    FIELD("began", began),
    FIELD("days", days),
    FIELD("foundAbandoned", found.tables[TABLE_IS_ABANDONED]),
    FIELD("foundClosed", found.tables[TABLE_IS_CLOSED]),
    FIELD("foundPictures", found.pictures.count),
    FIELD("foundPictureBytes", found.pictures.bytes),
    FIELD("foundGuests", found.guests),
    FIELD("removedAbandoned", removed.tables[TABLE_IS_ABANDONED]),
    FIELD("removedClosed", removed.tables[TABLE_IS_CLOSED]),
    FIELD("removedPictures", removed.pictures.count),
    FIELD("removedPictureBytes", removed.pictures.bytes),
    FIELD("removedGuests", removed.guests),
    FIELD("abandonedBytes", search.bytes_of[TABLE_IS_ABANDONED]),
    FIELD("closedBytes", search.bytes_of[TABLE_IS_CLOSED]),
    FIELD("source", search.source),
    FIELD("afterNumber", search.cursor.number),
    FIELD("emptying", emptying),
};

Clearing clearing_read(Db *db)
{
    Rows *rows = db_query(db, "SELECT progress FROM clearing", NO_VALUES);
    json_t *stored = db_next(rows) ? json_parse_stored(db_slice(rows, 0)) : NULL;
    Clearing clearing = { 0 };
    if (json_int_at(stored, "format") == FORMAT) {
        clearing.stage = (ClearingStage)json_int_at(stored, "stage");
        Cursor *cursor = &clearing.search.cursor;
        text_copy(cursor->text, sizeof cursor->text, json_text_at(stored, "afterText"));
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            int64_t value = json_int_at(stored, numbers[i].key);
            memcpy((char *)&clearing + numbers[i].offset, &value, sizeof value);
        }
    }
    json_decref(stored);
    return clearing;
}

void clearing_save(Db *db, const Clearing *clearing)
{
    json_t *stored = json_pack("{si si ss}", "format", FORMAT, "stage", (int)clearing->stage,
                               "afterText", clearing->search.cursor.text);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        int64_t value = 0;
        memcpy(&value, (const char *)clearing + numbers[i].offset, sizeof value);
        json_object_set_new(stored, numbers[i].key, json_integer(value));
    }
    Buffer text = { 0 };
    json_write(&text, stored);
    db_run(db,
           "INSERT INTO clearing (id, progress) VALUES (1, ?1)"
           " ON CONFLICT (id) DO UPDATE SET progress = ?1",
           VALUES(sql_slice(buffer_slice(&text))));
    buffer_free(&text);
    json_decref(stored);
}

Clearing clearing_new(int64_t now, int64_t days)
{
    return (Clearing){ .stage = CLEARING_FORGETTING, .began = now, .days = days };
}

bool clearing_has_work(const Clearing *clearing)
{
    ClearingStage stage = clearing->stage;
    return stage != CLEARING_NONE && stage != CLEARING_READY && stage < CLEARING_DONE;
}

static bool count_tables(Db *db, const TableAges *ages, Clearing *clearing)
{
    int64_t *after = &clearing->search.cursor.number;
    FatedTables tables = { 0 };
    unused_tables_read(db, ages, *after, &tables);
    for (size_t i = 0; i < tables.count; i++) {
        clearing->found.tables[tables.items[i].fate]++;
        *after = tables.items[i].id;
    }
    free(tables.items);
    return tables.count > 0;
}

static bool finish_erasing(Db *db, Log *log, int64_t *after)
{
    int64_t account = erasure_next_deleted(db, *after);
    if (account && !erasure_go_on(db, log, account))
        *after = account;
    return account;
}

/* Its fate is asked again here, in the transaction that closes it. */
static bool close_next_table(Db *db, const TableAges *ages, Clearing *clearing, FatedTables *closed)
{
    int64_t *after = &clearing->search.cursor.number;
    FatedTables tables = { 0 };
    unused_tables_read(db, ages, *after, &tables);
    for (size_t i = 0; i < tables.count && !clearing->emptying; i++) {
        const FatedTable *table = &tables.items[i];
        *after = table->id;
        if (table->fate == TABLE_STAYS)
            continue;
        tables_close(db, table->id);
        array_push(closed, *table);
        clearing->removed.tables[table->fate]++;
        clearing->emptying = table->id;
    }
    free(tables.items);
    return tables.count > 0;
}

static bool remove_tables(Db *db, Log *log, const TableAges *ages, Clearing *clearing,
                          FatedTables *closed)
{
    if (!clearing->emptying)
        return close_next_table(db, ages, clearing, closed);
    if (!unused_tables_remove_some(db, log, clearing->emptying))
        clearing->emptying = 0;
    return true;
}

/* False once the stage is over. */
static bool work_at_stage(Db *db, Log *log, Clearing *clearing, Leftovers *leftovers)
{
    const TableAges ages = { clearing->began - clearing->days * DAY_MS, clearing->began - HOUR_MS };
    Cursor *cursor = &clearing->search.cursor;
    switch (clearing->stage) {
    case CLEARING_FORGETTING:
        return unused_pictures_forget_some(db);
    case CLEARING_COUNTING_TABLES:
        return count_tables(db, &ages, clearing);
    case CLEARING_LISTING_PICTURES:
        return unused_pictures_list_some(db, ages.visited_before, cursor);
    case CLEARING_SEARCHING:
        return picture_uses_search_some(db, &ages, &clearing->search);
    case CLEARING_COUNTING_GUESTS:
        return unused_guests_count_some(db, &ages, &cursor->number, &clearing->found.guests);
    case CLEARING_ERASING:
        return finish_erasing(db, log, &cursor->number);
    case CLEARING_REMOVING_TABLES:
        return remove_tables(db, log, &ages, clearing, &leftovers->closed);
    case CLEARING_REMOVING_PICTURES:
        return unused_pictures_take_some(db, clearing->began, &clearing->removed.pictures,
                                         &leftovers->files);
    default:
        return unused_guests_remove_some(db, &ages, &cursor->number, &clearing->removed.guests);
    }
}

void clearing_do_slice(Db *db, Log *log, Clearing *clearing, Leftovers *leftovers)
{
    if (!clearing_has_work(clearing) || work_at_stage(db, log, clearing, leftovers))
        return;
    clearing->search.cursor = (Cursor){ 0 };
    if (++clearing->stage == CLEARING_READY)
        clearing->found.pictures = unused_pictures_total(db);
}

static json_t *describe_amount(json_int_t count, json_int_t bytes)
{
    return json_pack("{sI sI}", "count", count, "bytes", bytes);
}

static json_t *describe_found(const Clearing *clearing)
{
    const Haul *found = &clearing->found;
    const int64_t *bytes = clearing->search.bytes_of;
    return json_pack("{so so so s{sI}}", "pictures",
                     describe_amount(found->pictures.count, found->pictures.bytes), "abandoned",
                     describe_amount(found->tables[TABLE_IS_ABANDONED], bytes[TABLE_IS_ABANDONED]),
                     "closed",
                     describe_amount(found->tables[TABLE_IS_CLOSED], bytes[TABLE_IS_CLOSED]),
                     "guests", "count", (json_int_t)found->guests);
}

static json_t *describe_removed(const Haul *removed)
{
    return json_pack("{so s{sI} s{sI} s{sI}}", "pictures",
                     describe_amount(removed->pictures.count, removed->pictures.bytes), "abandoned",
                     "count", (json_int_t)removed->tables[TABLE_IS_ABANDONED], "closed", "count",
                     (json_int_t)removed->tables[TABLE_IS_CLOSED], "guests", "count",
                     (json_int_t)removed->guests);
}

static const char *state_of(ClearingStage stage)
{
    if (stage == CLEARING_NONE)
        return "none";
    if (stage <= CLEARING_READY)
        return stage == CLEARING_READY ? "ready" : "looking";
    return stage == CLEARING_DONE ? "done" : "removing";
}

json_t *clearing_describe(const Clearing *clearing)
{
    ClearingStage stage = clearing->stage;
    return json_pack("{ss sI sI so* so*}", "state", state_of(stage), "began",
                     (json_int_t)clearing->began, "days", (json_int_t)clearing->days, "found",
                     stage >= CLEARING_READY ? describe_found(clearing) : NULL, "removed",
                     stage > CLEARING_READY ? describe_removed(&clearing->removed) : NULL);
}
