#include "print/stock.h"

#include <inttypes.h>
#include <stdlib.h>

void stock_free(Stock *stock)
{
    for (size_t i = 0; i < stock->read.count; i++)
        placement_clear(&stock->read.items[i]);
    free(stock->read.items);
    free(stock->cutouts.items);
    free(stock->unprinted.items);
}

static void add_cutouts(Stock *stock, const Design *design, int64_t count)
{
    int64_t faces = design_face_count(design);
    if (design_is(design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE))) {
        for (int64_t face = 1; face < faces; face++)
            array_push(&stock->cutouts, (Cutout){ design, face, 0, count });
    } else if (design_is(design, KINDS(KIND_TOKEN) | KINDS(KIND_BOARD))) {
        for (int64_t face = 0; face < faces; face += 2)
            array_push(&stock->cutouts,
                       (Cutout){ design, face, face + 1 < faces ? face + 1 : NO_FACE, count });
    } else if (!design_is(design, HOLDING_KINDS)) {
        array_push(&stock->unprinted, design);
    }
}

static void add_copies(Stock *stock, const Placement *placement, int64_t times)
{
    int64_t count = smaller(placement->count * times, INT32_MAX);
    add_cutouts(stock, placement->design, count);
    for (size_t i = placement->holds.count; i-- > 0;)
        add_copies(stock, &placement->holds.items[i], count);
}

void stock_add(Stock *stock, const Placement *placement)
{
    add_copies(stock, placement, 1);
}

static bool read_one(Stock *stock, json_t *source, const Standard *standard, Error *err)
{
    /* An item has no place, and paper needs none. */
    json_object_set_new(source, "x", json_integer(0));
    json_object_set_new(source, "y", json_integer(0));
    Placement placement;
    bool ok = placement_read(&placement, source, standard, (Destination){ 0 }, err);
    if (ok)
        stock_add(stock, &placement);
    array_push(&stock->read, placement);
    return ok;
}

bool stock_read(Stock *stock, json_t *source, const Standard *standard, Error *err)
{
    const json_t *pieces = json_object_get(source, "pieces");
    if (!pieces)
        return read_one(stock, source, standard, err);
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        if (!read_one(stock, json_array_get(pieces, i), standard, err))
            return false;
    }
    return true;
}

void stock_write_face_key(const Design *design, int64_t face, Buffer *key)
{
    Face shown = design_face(design, face);
    buffer_printf(key, "%" PRId64 " %" PRId64 " %s", design->width, design->height, shown.image);
    if (shown.text)
        buffer_printf(key, " %s %s", design->ink, shown.text);
    buffer_add_char(key, '\n');
}

static const char *key_of(const Cutout *cutout, bool with_backs, Buffer *key)
{
    buffer_clear(key);
    stock_write_face_key(cutout->design, cutout->front, key);
    if (cutout->back != NO_FACE && (with_backs || cutout->design->kind == KIND_STANDEE))
        stock_write_face_key(cutout->design, cutout->back, key);
    return buffer_text(key);
}

void stock_subtract(Stock *stock, const Stock *earlier, bool with_backs)
{
    json_t *printed = json_object(); /* counts by key */
    Buffer buffer = { 0 };
    for (size_t i = 0; i < earlier->cutouts.count; i++) {
        const Cutout *cutout = &earlier->cutouts.items[i];
        const char *key = key_of(cutout, with_backs, &buffer);
        json_object_set_new(printed, key, json_integer(json_int_at(printed, key) + cutout->count));
    }
    size_t kept = 0;
    for (size_t i = 0; i < stock->cutouts.count; i++) {
        Cutout cutout = stock->cutouts.items[i];
        json_t *spare = json_object_get(printed, key_of(&cutout, with_backs, &buffer));
        int64_t reused = smaller(json_integer_value(spare), cutout.count);
        json_integer_set(spare, json_integer_value(spare) - reused);
        cutout.count -= reused;
        if (cutout.count > 0)
            stock->cutouts.items[kept++] = cutout;
    }
    stock->cutouts.count = kept;
    buffer_free(&buffer);
    json_decref(printed);
}

bool stock_count(const Stock *stock, int64_t *count, Error *err)
{
    *count = 0;
    for (size_t i = 0; i < stock->cutouts.count; i++)
        *count += stock->cutouts.items[i].count;
    return *count <= CUTOUTS_MAX ||
           fail(err, ERR_LIMIT, "That is %" PRId64 " pieces, and the limit is %d at a time.",
                *count, CUTOUTS_MAX);
}
