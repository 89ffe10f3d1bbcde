#include "engines/tactics/table/annals.h"

#include <stdlib.h>

#include "base/text.h"

typedef struct {
    char id[KEY_SIZE];
    size_t size;
    char text[];
} Stored;

static Slice text_of(const Theatre *theatre, const char *record)
{
    const Stored *stored = map_get(&theatre->records, slice_of(record));
    return stored ? (Slice){ stored->text, stored->size } : slice_of("");
}

static void store(Theatre *theatre, const char *record, Slice text)
{
    Stored *old = map_get(&theatre->records, slice_of(record));
    if (old)
        map_remove(&theatre->records, slice_of(record));
    if (text.size > 0) {
        Stored *stored = memory_new(sizeof *stored + text.size);
        text_copy(stored->id, sizeof stored->id, record);
        stored->size = text.size;
        memcpy(stored->text, text.data, text.size);
        map_put(&theatre->records, slice_of(stored->id), stored);
    }
    free(old);
}

void annals_list(const void *state, RecordVisitor *visit, void *context)
{
    const Theatre *theatre = state;
    size_t cursor = 0;
    for (const Stored *stored; (stored = map_next(&theatre->records, &cursor));)
        visit(context, stored->id);
}

void annals_write(const void *state, const char *record, Buffer *out)
{
    buffer_add_slice(out, text_of(state, record));
}

static bool is_numbered(const char *record, char letter, int64_t least, int64_t most)
{
    int64_t number = 0;
    char usual[INT_TEXT_SIZE];
    if (record[0] != letter || !text_to_int(record + 1, &number))
        return false;
    int_to_text(usual, number);
    return number >= least && number <= most && strcmp(usual, record + 1) == 0;
}

static bool is_record(const char *record)
{
    static const char *const named[] = { TABLE_RECORD,   FIELD_RECORD,  TURN_RECORD,
                                         EFFECTS_RECORD, LINEUP_RECORD, PROGRESS_RECORD };
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (strcmp(record, named[i]) == 0)
            return true;
    }
    return is_numbered(record, 'e', 1, UINT32_MAX) || is_numbered(record, 't', 0, TEAMS_MAX);
}

bool annals_read(void *state, const char *record, const json_t *value, Error *err)
{
    Theatre *theatre = state;
    bool is_absent = !value || json_is_null(value);
    if (!is_record(record) || !(is_absent || json_is_object(value)))
        return fail(err, ERR_INVALID, "The record \"%s\" is no part of a battle.", record);
    buffer_clear(&theatre->text);
    if (!is_absent)
        json_write(&theatre->text, value);
    store(theatre, record, buffer_slice(&theatre->text));
    theatre->is_stale = true;
    theatre->field_is_stale |= strcmp(record, FIELD_RECORD) == 0;
    return true;
}

bool annals_is_kept(const char *record)
{
    return strcmp(record, LINEUP_RECORD) == 0 || strcmp(record, PROGRESS_RECORD) == 0;
}

json_t *annals_parse(const Theatre *theatre, const char *record)
{
    Slice text = text_of(theatre, record);
    return text.size > 0 ? json_parse_stored(text) : NULL;
}

void annals_put(Theatre *theatre, Turn *turn, const char *record, Slice text)
{
    if (slice_equal(text_of(theatre, record), text))
        return;
    turn_touch(turn, record);
    store(theatre, record, text);
}

void annals_put_parsed(Theatre *theatre, Turn *turn, const char *record, json_t **held,
                       json_t *value)
{
    buffer_clear(&theatre->text);
    if (value)
        json_write(&theatre->text, value);
    annals_put(theatre, turn, record, buffer_slice(&theatre->text));
    json_decref(*held);
    *held = value;
}

void annals_free(Theatre *theatre)
{
    map_free(&theatre->records, free);
}
