#include "engines/tabletop/records.h"

#include <inttypes.h>

#include "base/writer.h"
#include "engines/tabletop/surface.h"

void tabletop_list_records(const void *state, RecordVisitor *visit, void *context)
{
    const Surface *surface = state;
    for (Counter counter = 0; counter < COUNTERS; counter++)
        visit(context, counter_records[counter]);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (surface->hand_stamps[seat])
            visit(context, name_of(HAND_RECORD, seat).text);
    }
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));)
        visit(context, name_of(PIECE_RECORD, piece->id).text);
}

static inline void write_unless_zero(Buffer *out, const char *key, int64_t value)
{
    if (value)
        writer_int(out, key, value);
}

static void write_piece(const Piece *piece, Buffer *out)
{
    writer_begin(out);
    writer_text(out, "design", piece->design->id);
    writer_int(out, "key", piece->key);
    write_unless_zero(out, "face", piece->face);
    write_unless_zero(out, "x", piece->x);
    write_unless_zero(out, "y", piece->y);
    write_unless_zero(out, "z", piece->z);
    write_unless_zero(out, "angle", piece->angle);
    write_unless_zero(out, "in", piece->holder);
    write_unless_zero(out, "order", piece->order);
    write_unless_zero(out, "home", piece->home);
    write_unless_zero(out, "stamp", piece->stamp);
    writer_end(out);
}

static bool names_counter(const char *record, int64_t *counter)
{
    for (*counter = 0; *counter < COUNTERS; ++*counter) {
        if (record[0] == counter_records[*counter][0])
            return strcmp(record, counter_records[*counter]) == 0;
    }
    return false;
}

static bool names_hand(const char *record, int64_t *seat)
{
    return name_read(record, HAND_RECORD, seat) && *seat < SEATS_MAX;
}

void tabletop_write_record(const void *state, const char *record, Buffer *out)
{
    const Surface *surface = state;
    int64_t number = 0;
    if (name_read(record, PIECE_RECORD, &number)) {
        const Piece *piece = surface_piece(surface, number);
        if (piece)
            write_piece(piece, out);
    } else if (names_hand(record, &number) && surface->hand_stamps[number]) {
        buffer_add_int(out, surface->hand_stamps[number]);
    } else if (names_counter(record, &number)) {
        buffer_add_int(out, surface->counters[number]);
    }
}

static bool read_number(const json_t *value, const char *key, int64_t *number, Error *err)
{
    return json_may_int(value, key, -JSON_SAFE_INT, JSON_SAFE_INT, number, err);
}

static bool parse_piece(const Surface *surface, const json_t *value, Piece *piece, Error *err)
{
    piece->design = designs_find(&surface->rules->designs, json_text_at(value, "design"), err);
    return piece->design && json_need_int(value, "key", 1, JSON_SAFE_INT, &piece->key, err) &&
           json_may_int(value, "face", 0, design_face_count(piece->design) - 1, &piece->face,
                        err) &&
           json_may_int(value, "x", -COORDINATE_MAX, COORDINATE_MAX, &piece->x, err) &&
           json_may_int(value, "y", -COORDINATE_MAX, COORDINATE_MAX, &piece->y, err) &&
           json_may_int(value, "angle", 0, 359, &piece->angle, err) &&
           json_may_int(value, "in", -SEATS_MAX, JSON_SAFE_INT, &piece->holder, err) &&
           read_number(value, "z", &piece->z, err) &&
           read_number(value, "order", &piece->order, err) &&
           read_number(value, "home", &piece->home, err) &&
           read_number(value, "stamp", &piece->stamp, err);
}

static bool read_piece(Surface *surface, int64_t id, const json_t *value, Error *err)
{
    Piece parsed = { .id = id };
    if (value && !parse_piece(surface, value, &parsed, err))
        return false;
    Piece *old = surface_piece(surface, id);
    if (old)
        surface_remove(surface, old);
    if (value) {
        Piece *piece = memory_new(sizeof *piece);
        *piece = parsed;
        surface_insert(surface, piece);
    }
    return true;
}

static bool read_count(const json_t *value, int64_t *count, Error *err)
{
    int64_t read = json_integer_value(value);
    if ((value && !json_is_integer(value)) || read < 0 || read > JSON_SAFE_INT)
        return fail(err, ERR_INVALID, "A counter or a hand's stamp is not a whole number.");
    *count = read;
    return true;
}

bool tabletop_read_record(void *state, const char *record, const json_t *value, Error *err)
{
    Surface *surface = state;
    int64_t number = 0;
    if (name_read(record, PIECE_RECORD, &number) && number > 0)
        return read_piece(surface, number, value, err);
    if (names_counter(record, &number))
        return read_count(value, &surface->counters[number], err);
    if (names_hand(record, &number))
        return read_count(value, &surface->hand_stamps[number], err);
    return fail(err, ERR_INVALID, "A tabletop has no such record as \"%s\".", record);
}

bool tabletop_is_kept(const char *record)
{
    int64_t counter = 0;
    return names_counter(record, &counter);
}

static bool is_soundly_held(const Surface *surface, const Piece *piece)
{
    if (piece->holder == ON_TABLE)
        return true;
    if (piece_is_deck(piece) || piece->order < 1)
        return false;
    if (piece->holder < 0)
        return surface->hand_stamps[holder_seat(piece->holder)] > 0;
    const Piece *deck = surface_piece(surface, piece->holder);
    return deck && piece_is_deck(deck);
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Checks every piece, and moves `counters` past all that they use. */
static bool check_pieces(const Surface *surface, int64_t *counters, Error *err)
{
    if (surface->by_key.count != surface->by_id.count)
        return fail(err, ERR_INVALID, "Two pieces have the same key.");
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        counters[LAST_STAMP] = larger(counters[LAST_STAMP], surface->hand_stamps[seat]);
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (!is_soundly_held(surface, piece))
            return fail(err, ERR_INVALID, "A piece is in a deck or hand that cannot hold it.");
        counters[LAST_ID] = larger(counters[LAST_ID], piece->id);
        counters[LAST_KEY] = larger(counters[LAST_KEY], piece->key);
        counters[LAST_STAMP] = larger(counters[LAST_STAMP], piece->stamp);
        counters[FRONT_LAYER] = larger(counters[FRONT_LAYER], piece->z);
        counters[BACK_LAYER] = larger(counters[BACK_LAYER], -piece->z);
    }
    return true;
}

bool tabletop_restored(void *state, Restored why, Turn *turn, Error *err)
{
    Surface *surface = state;
    /* Each departure may have left a deck beyond the limit. */
    if (why != RESTORED_TABLE &&
        (int64_t)surface->by_id.count > surface->limits->pieces + SEATS_MAX)
        return fail(err, ERR_LIMIT, "A table holds at most %" PRId64 " pieces.",
                    surface->limits->pieces);

    int64_t counters[COUNTERS];
    memcpy(counters, surface->counters, sizeof counters);
    if (why != RESTORED_UNDO && !check_pieces(surface, counters, err))
        return false;
    for (Counter counter = 0; why == RESTORED_SAVE && counter < COUNTERS; counter++) {
        turn_touch(turn, counter_records[counter]);
        surface->counters[counter] = counters[counter];
    }
    return true;
}
