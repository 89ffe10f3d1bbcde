#include <stdlib.h>

#include "engines/tabletop/records.h"

enum {
    DISPLAY_CHARS_MAX = 500,
    OFFSET_MAX = 4 * COORDINATE_MAX,
};

static void write_place(const Piece *piece, Buffer *out)
{
    fields_write_int(out, "x", piece->at.x);
    fields_write_int(out, "y", piece->at.y);
    fields_write_int(out, "z", piece->z);
    fields_write_int(out, "angle", piece->angle);
    fields_write_int(out, "in", piece->holder);
    fields_write_int(out, "order", piece->order);
    fields_write_int(out, "scene", piece->scene);
    fields_write_int(out, "glue", piece->glue);
    fields_write_int(out, "dx", piece->offset.x);
    fields_write_int(out, "dy", piece->offset.y);
}

void records_write_piece(const Surface *surface, int64_t id, Buffer *out)
{
    const Piece *piece = surface_piece(surface, id);
    if (!piece)
        return;
    writer_begin(out);
    writer_text(out, "design", piece->design->id);
    writer_int(out, "key", piece->key);
    fields_write_int(out, "face", piece->face);
    write_place(piece, out);
    fields_write_int(out, "home", piece->home);
    fields_write_int(out, "stamp", piece->stamp);
    fields_write_int(out, "keeper", piece->keeper);
    fields_write_int(out, "number", piece->number);
    fields_write_flag(out, "locked", piece->locked);
    fields_write_flag(out, "hidden", piece->hidden);
    fields_write_flag(out, "shown", piece->shown);
    fields_write_flag(out, "left", piece->left_behind);
    fields_write_text(out, "label", piece->label);
    fields_write_text(out, "display", piece->display);
    writer_end(out);
}

static bool read_within(const json_t *value, const char *key, int64_t most, int64_t *number,
                        Error *err)
{
    return json_may_int(value, key, -most, most, number, err);
}

static bool read_place(const json_t *value, Piece *piece, Error *err)
{
    return read_within(value, "x", COORDINATE_MAX, &piece->at.x, err) &&
           read_within(value, "y", COORDINATE_MAX, &piece->at.y, err) &&
           read_within(value, "z", JSON_SAFE_INT, &piece->z, err) &&
           json_may_int(value, "angle", 0, FULL_TURN - 1, &piece->angle, err) &&
           json_may_int(value, "in", -SEATS_MAX, JSON_SAFE_INT, &piece->holder, err) &&
           read_within(value, "order", JSON_SAFE_INT, &piece->order, err) &&
           json_may_int(value, "scene", 0, SCENES_MAX - 1, &piece->scene, err) &&
           json_may_int(value, "glue", 0, JSON_SAFE_INT, &piece->glue, err) &&
           read_within(value, "dx", OFFSET_MAX, &piece->offset.x, err) &&
           read_within(value, "dy", OFFSET_MAX, &piece->offset.y, err);
}

static bool read_state(const json_t *value, Piece *piece, Error *err)
{
    return json_need_int(value, "key", 1, JSON_SAFE_INT, &piece->key, err) &&
           json_may_int(value, "face", 0, JSON_SAFE_INT, &piece->face, err) &&
           read_within(value, "home", JSON_SAFE_INT, &piece->home, err) &&
           read_within(value, "stamp", JSON_SAFE_INT, &piece->stamp, err) &&
           json_may_int(value, "keeper", -SEATS_MAX, 0, &piece->keeper, err) &&
           read_within(value, "number", NUMBER_MAX, &piece->number, err) &&
           json_may_bool(value, "locked", &piece->locked, err) &&
           json_may_bool(value, "hidden", &piece->hidden, err) &&
           json_may_bool(value, "shown", &piece->shown, err) &&
           json_may_bool(value, "left", &piece->left_behind, err) &&
           json_may_line(value, "label", LABEL_CHARS_MAX, &piece->label, err) &&
           json_may_line(value, "display", DISPLAY_CHARS_MAX, &piece->display, err);
}

static Piece *parse(Surface *surface, int64_t id, const json_t *value, Error *err)
{
    Piece parsed = { .id = id };
    const char *design = json_text_at(value, "design");
    if (read_place(value, &parsed, err) && read_state(value, &parsed, err))
        parsed.design = looks_is_id(design) ? looks_use(&surface->looks, design)
                                            : standard_find(&surface->rules->standard, design, err);
    if (!parsed.design) {
        free(parsed.label);
        free(parsed.display);
        return NULL;
    }
    Piece *piece = memory_new(sizeof *piece);
    *piece = parsed;
    return piece;
}

bool records_read_piece(Surface *surface, int64_t id, const json_t *value, Error *err)
{
    Piece *piece = value ? parse(surface, id, value, err) : NULL;
    if (value && !piece)
        return false;
    Piece *old = surface_piece(surface, id);
    if (old && piece_is(old, KIND_GLUEBALL))
        array_push(&surface->stale.glueballs, id);
    if (old)
        surface_remove(surface, old);
    if (piece)
        surface_insert(surface, piece);
    return true;
}

static bool is_soundly_stuck(const Surface *surface, const Piece *piece)
{
    const Piece *ball = surface_piece(surface, piece->glue);
    return ball && piece_is(ball, KIND_GLUEBALL) && ball->holder == ON_TABLE &&
           piece->holder == ON_TABLE && !piece_is(piece, KIND_GLUEBALL);
}

/* The bound on depth catches a container that is inside itself. It is loose, since cards can be
 * recalled to a deck that is at the limit. */
static bool is_soundly_held(const Surface *surface, const Piece *piece)
{
    for (int depth = 0; piece->holder > 0; depth++) {
        const Piece *holder = surface_piece(surface, piece->holder);
        if (depth == 2 * NESTING_MAX || !holder ||
            !design_is(piece->design, design_takes(holder->design)))
            return false;
        piece = holder;
    }
    return piece->holder == ON_TABLE || (design_is(piece->design, HAND_KINDS) &&
                                         surface->hand_stamps[holder_seat(piece->holder)] > 0);
}

static bool check_piece(const Surface *surface, const Piece *piece, Error *err)
{
    if (piece->face >= design_face_count(piece->design))
        return fail(err, ERR_INVALID, "A piece shows a face that it does not have.");
    if (piece->glue && !is_soundly_stuck(surface, piece))
        return fail(err, ERR_INVALID, "A piece is stuck to something that cannot hold it.");
    return is_soundly_held(surface, piece) ||
           fail(err, ERR_INVALID, "A piece is in a deck, container or hand that cannot hold it.");
}

bool records_check_pieces(const Surface *surface, int64_t counters[COUNTERS], Error *err)
{
    if (surface->by_key.count != surface->by_id.count)
        return fail(err, ERR_INVALID, "Two pieces have the same key.");
    counters[LAST_STAMP] = larger(counters[LAST_STAMP], surface->notes_revision);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        counters[LAST_STAMP] = larger(counters[LAST_STAMP], surface->hand_stamps[seat]);
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (!check_piece(surface, piece, err))
            return false;
        counters[LAST_ID] = larger(counters[LAST_ID], larger(piece->id, piece->home));
        counters[LAST_KEY] = larger(counters[LAST_KEY], piece->key);
        counters[LAST_STAMP] = larger(counters[LAST_STAMP], piece->stamp);
        counters[FRONT_LAYER] = larger(counters[FRONT_LAYER], piece->z);
        counters[BACK_LAYER] = larger(counters[BACK_LAYER], -piece->z);
    }
    return true;
}
