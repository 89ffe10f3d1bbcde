#include "engines/tabletop/describing.h"

#include <stdlib.h>

#include "engines/tabletop/placing.h"
#include "engines/tabletop/sight.h"

typedef struct {
    Surface *surface;
    bool exact; /* keeps order and faces, secret or not */
    size_t bytes_max;
    Buffer *out;
} Description;

static int by_design(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a;
    const Piece *right = *(Piece *const *)b;
    if (left->design->rank != right->design->rank)
        return left->design->rank < right->design->rank ? -1 : 1;
    int order = strcmp(left->design->id, right->design->id);
    return order ? order : (left->key > right->key) - (left->key < right->key);
}

void describing_sort(Pieces *pieces)
{
    array_sort(pieces, by_design);
}

static bool are_alike(const Description *description, const Piece *a, const Piece *b)
{
    return a->design == b->design && !piece_holds(a) && !a->label && !b->label &&
           a->number == b->number && (a->face == b->face || !description->exact);
}

static void write_contents(const Description *description, Holder holder);

/* Leaves the object open. */
static void begin_placement(const Description *description, const Piece *piece)
{
    Buffer *out = description->out;
    writer_object(out, NULL);
    if (piece->design->rank) {
        writer_text(out, "design", piece->design->id);
    } else {
        writer_key(out, "look");
        design_write_look(piece->design, out);
    }
    bool face_is_plain = piece->holder == ON_TABLE && !piece_is(piece, KIND_CARD);
    if (design_face_count(piece->design) > 1 && (description->exact || face_is_plain))
        writer_int(out, "face", piece->face);
    fields_write_int(out, "number", piece->number);
    fields_write_text(out, "label", piece->label);
    if (piece_holds(piece))
        write_contents(description, piece->id);
}

static void write_runs(const Description *description, Pieces *pieces)
{
    if (!description->exact)
        describing_sort(pieces);
    size_t first = 0;
    while (first < pieces->count && description->out->size <= description->bytes_max) {
        size_t end = first + 1;
        while (end < pieces->count &&
               are_alike(description, pieces->items[first], pieces->items[end]))
            end++;
        begin_placement(description, pieces->items[first]);
        if (end - first > 1)
            writer_int(description->out, "count", (int64_t)(end - first));
        writer_end(description->out);
        first = end;
    }
}

static void write_contents(const Description *description, Holder holder)
{
    Pieces inside = { 0 };
    surface_list(description->surface, holder, &inside);
    writer_list(description->out, "holds");
    write_runs(description, &inside);
    writer_end_list(description->out);
    free(inside.items);
}

void describing_copies(Surface *surface, Pieces *pieces, size_t bytes_max, Buffer *out)
{
    write_runs(&(Description){ surface, false, bytes_max, out }, pieces);
}

static bool is_in_shown_scene(const Piece *piece, const void *surface)
{
    return piece->holder == ON_TABLE && piece->scene == sight_shown_scene(surface);
}

/* Returns the room that they take. */
static Box write_table(const Description *description)
{
    Buffer *out = description->out;
    Pieces pieces = surface_select(description->surface, is_in_shown_scene, description->surface);
    pieces_sort_by_layer(&pieces);
    Box bounds = { 0 };
    for (size_t i = 0; i < pieces.count; i++) {
        const Piece *piece = pieces.items[i];
        begin_placement(description, piece);
        writer_int(out, "x", piece->at.x);
        writer_int(out, "y", piece->at.y);
        fields_write_int(out, "angle", piece->angle);
        fields_write_flag(out, "locked", piece->locked);
        fields_write_flag(out, "hidden", sight_is_concealed(description->surface, piece));
        writer_end(out);
        bounds = box_union(bounds, piece_bounds(piece));
    }
    free(pieces.items);
    return bounds;
}

static void write_hands(const Description *description, Point corner)
{
    Buffer *out = description->out;
    const Design *crate = description->surface->rules->standard.crate;
    Rows rows = { .corner = corner, .width = COORDINATE_MAX, .showing = PLACING_ALL };
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (surface_pile(description->surface, holder_for_hand(seat)).count == 0)
            continue;
        Point at = placing_next(&rows, crate);
        writer_object(out, NULL);
        writer_text(out, "design", crate->id);
        writer_text(out, "label", name_of_seat(seat).text);
        writer_int(out, "x", clamped(at.x, COORDINATE_MAX));
        writer_int(out, "y", clamped(at.y, COORDINATE_MAX));
        write_contents(description, holder_for_hand(seat));
        writer_end(out);
    }
}

void describing_set_up(Surface *surface, Buffer *out)
{
    Description description = { surface, true, SIZE_MAX, out };
    writer_begin(out);
    writer_int(out, "format", SET_UP_FORMAT);
    scenery_write(&surface->scenes[sight_shown_scene(surface)]->scenery, out);
    writer_list(out, "pieces");
    Box bounds = write_table(&description);
    write_hands(&description, (Point){ bounds.left, bounds.bottom + PLACING_GAP });
    writer_end_list(out);
    writer_end(out);
}
