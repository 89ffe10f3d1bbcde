#include "engines/tabletop/records.h"

/* Several kinds of record are a number, and do not exist while it is zero. */
static void write_unless_zero(int64_t value, Buffer *out)
{
    if (value)
        buffer_add_int(out, value);
}

static bool read_up_to(int64_t most, const json_t *value, int64_t *number, Error *err)
{
    int64_t read = json_integer_value(value);
    if ((value && !json_is_integer(value)) || read < 0 || read > most)
        return fail(err, ERR_INVALID, "A record that should be a whole number is damaged.");
    *number = read;
    return true;
}

static bool read_seats(const json_t *value, Audience *seats, Error *err)
{
    int64_t bits = 0;
    if (!read_up_to((int64_t)audience_of(SEATS_MAX) - 1, value, &bits, err))
        return false;
    *seats = (Audience)bits;
    return true;
}

static void write_counter(const Surface *surface, int64_t counter, Buffer *out)
{
    buffer_add_int(out, surface->counters[counter]);
}

static bool read_counter(Surface *surface, int64_t counter, const json_t *value, Error *err)
{
    return read_up_to(JSON_SAFE_INT, value, &surface->counters[counter], err);
}

static void write_hand(const Surface *surface, int64_t seat, Buffer *out)
{
    write_unless_zero(surface->hand_stamps[seat], out);
}

static bool read_hand(Surface *surface, int64_t seat, const json_t *value, Error *err)
{
    return read_up_to(JSON_SAFE_INT, value, &surface->hand_stamps[seat], err);
}

static void write_masters(const Surface *surface, int64_t number, Buffer *out)
{
    write_unless_zero((int64_t)surface->masters, out);
}

static bool read_masters(Surface *surface, int64_t number, const json_t *value, Error *err)
{
    surface->stale.everything = true;
    return read_seats(value, &surface->masters, err);
}

static void write_visit(const Surface *surface, int64_t seat, Buffer *out)
{
    write_unless_zero(surface->visits[seat], out);
}

static bool read_visit(Surface *surface, int64_t seat, const json_t *value, Error *err)
{
    surface->stale.everything = true;
    return read_up_to(SCENES_MAX, value, &surface->visits[seat], err);
}

static void write_lookers(const Surface *surface, int64_t piece, Buffer *out)
{
    write_unless_zero((int64_t)surface_lookers(surface, piece), out);
}

static bool read_lookers(Surface *surface, int64_t piece, const json_t *value, Error *err)
{
    Audience seats = NOBODY;
    if (!read_seats(value, &seats, err))
        return false;
    surface->stale.everything = true;
    surface_set_lookers(surface, piece, seats);
    return true;
}

static void write_fog(const Surface *surface, int64_t number, Buffer *out)
{
    fog_write(&surface->fog, number, out);
}

static bool read_fog(Surface *surface, int64_t number, const json_t *value, Error *err)
{
    return fog_read(&surface->fog, number, value, err);
}

/* The id is a name, or a letter and a number from `first` to `last`. */
typedef struct {
    const char *name;
    char letter;
    int64_t first;
    int64_t last;
    RecordWriter *write;
    RecordReader *read;
    bool kept;
} RecordKind;

static const RecordKind counter_kind = { .write = write_counter, read_counter, .kept = true };

static const RecordKind kinds[] = {
    { NULL, PIECE_RECORD, 1, JSON_SAFE_INT, records_write_piece, records_read_piece },
    { NULL, HAND_RECORD, 0, SEATS_MAX - 1, write_hand, read_hand },
    { NULL, FOG_RECORD, 0, JSON_SAFE_INT, write_fog, read_fog },
    { NULL, SCENE_RECORD, 0, SCENES_MAX - 1, records_write_scene, records_read_scene },
    { NULL, LOOKERS_RECORD, 1, JSON_SAFE_INT, write_lookers, read_lookers, .kept = true },
    { NULL, VISIT_RECORD, 0, SEATS_MAX - 1, write_visit, read_visit, .kept = true },
    { MASTERS_RECORD, .write = write_masters, read_masters, .kept = true },
    { TABLE_RECORD, .write = records_write_table, records_read_table },
    { NOTES_RECORD, .write = records_write_notes, records_read_notes },
};

static bool is_of_kind(const char *record, const RecordKind *kind, int64_t *number)
{
    if (kind->name)
        return strcmp(record, kind->name) == 0;
    return name_read(record, kind->letter, number) && *number >= kind->first &&
           *number <= kind->last;
}

/* NULL for a look, and for what is no record. */
static const RecordKind *kind_of(const char *record, int64_t *number)
{
    for (*number = 0; *number < COUNTERS; ++*number) {
        const char *name = counter_records[*number];
        if (record[0] == name[0] && strcmp(record, name) == 0)
            return &counter_kind;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (is_of_kind(record, &kinds[i], number))
            return &kinds[i];
    }
    return NULL;
}

void tabletop_write_record(const void *state, const char *record, Buffer *out)
{
    const Surface *surface = state;
    int64_t number = 0;
    const RecordKind *kind = kind_of(record, &number);
    if (kind)
        kind->write(surface, number, out);
    else
        looks_write(&surface->looks, record, out);
}

bool tabletop_read_record(void *state, const char *record, const json_t *value, Error *err)
{
    Surface *surface = state;
    int64_t number = 0;
    const RecordKind *kind = kind_of(record, &number);
    if (kind)
        return kind->read(surface, number, value, err);
    if (looks_is_id(record))
        return looks_read(&surface->looks, record, value, err);
    return fail(err, ERR_INVALID, "A tabletop has no such record as \"%s\".", record);
}

bool tabletop_is_kept(const char *record)
{
    int64_t number = 0;
    const RecordKind *kind = kind_of(record, &number);
    return kind && kind->kept;
}

/* Visits the records that can be counted through, if they exist. */
static void list_few(const Surface *surface, RecordVisitor *visit, void *context)
{
    Buffer value = { 0 };
    for (const RecordKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (int64_t number = 0; kind->last < JSON_SAFE_INT && number <= kind->last; number++) {
            buffer_clear(&value);
            kind->write(surface, number, &value);
            if (value.size > 0)
                visit(context, kind->name ? kind->name : name_of(kind->letter, number).text);
        }
    }
    buffer_free(&value);
}

void tabletop_list_records(const void *state, RecordVisitor *visit, void *context)
{
    const Surface *surface = state;
    for (Counter counter = 0; counter < COUNTERS; counter++)
        visit(context, counter_records[counter]);
    list_few(surface, visit, context);
    fog_list(&surface->fog, visit, context);
    looks_list(&surface->looks, visit, context);
    size_t cursor = 0;
    for (const Lookers *lookers; (lookers = map_next(&surface->lookers, &cursor));)
        visit(context, name_of(LOOKERS_RECORD, lookers->piece).text);
    cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));)
        visit(context, name_of(PIECE_RECORD, piece->id).text);
}
