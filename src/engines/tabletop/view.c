#include "engines/tabletop/view.h"

#include "base/writer.h"
#include "engines/tabletop/surface.h"
#include "engines/tabletop/telling.h"

/* A card that is down gives only its back: even its number of faces could tell it apart. */
static void write_face(const Piece *piece, Buffer *out)
{
    const Design *design = piece->design;
    Face face = design_face(design, piece->face);
    writer_text(out, "image", face.image);
    if (piece_is_down(piece)) {
        writer_int(out, "faces", 2);
        writer_bool(out, "down", true);
        return;
    }
    writer_int(out, "faces", design_face_count(design));
    if (face.has_value)
        writer_int(out, "value", face.value);
    if (design->numbers) {
        char number[INT_TEXT_SIZE];
        int_to_text(number, face.value);
        writer_text(out, "text", number);
        writer_text(out, "ink", design->ink);
    }
}

static void write_place(const Surface *surface, const Piece *piece, Buffer *out)
{
    if (piece->holder == ON_TABLE) {
        writer_int(out, "x", piece->x);
        writer_int(out, "y", piece->y);
        writer_int(out, "z", piece->z);
        writer_int(out, "angle", piece->angle);
        return;
    }
    if (piece->holder < 0)
        writer_int(out, "hand", holder_seat(piece->holder));
    else
        writer_text(out, "in", name_of(PIECE_KEY, surface_piece(surface, piece->holder)->key).text);
    writer_int(out, "order", piece->order);
}

static void project_piece(Surface *surface, const Piece *piece, Parts *items)
{
    Name key = name_of(PIECE_KEY, piece->key);
    Buffer *out = parts_begin(items, surface_audience(surface, piece), key.text);
    writer_text(out, "kind", kind_names[piece->design->kind]);
    writer_text(out, "name", telling_name(piece));
    writer_int(out, "w", piece->design->width);
    writer_int(out, "h", piece->design->height);
    if (piece_is_deck(piece))
        writer_int(out, "count", surface_pile(surface, piece->id).count);
    else
        write_face(piece, out);
    write_place(surface, piece, out);
    parts_end(items);
}

/* A deck's record gives its top cards too, because it is what changes when they do. */
static void project_top_cards(Surface *surface, const Piece *deck, Parts *items)
{
    const Piece *card = surface_pile(surface, deck->id).top;
    for (; card && surface_audience(surface, card) != NOBODY; card = card->below)
        project_piece(surface, card, items);
}

static void project_hand(Surface *surface, Viewer seat, Parts *items)
{
    int64_t count = surface_pile(surface, holder_for_hand(seat)).count;
    if (count == 0)
        return;
    Buffer *out = parts_begin(items, EVERYONE, name_of(HAND_RECORD, seat).text);
    writer_text(out, "kind", "hand");
    writer_int(out, "seat", seat);
    writer_int(out, "count", count);
    parts_end(items);
}

void tabletop_project(void *state, const char *record, Parts *items)
{
    Surface *surface = state;
    int64_t number = 0;
    if (name_read(record, HAND_RECORD, &number))
        project_hand(surface, (Viewer)number, items);
    if (!name_read(record, PIECE_RECORD, &number))
        return;

    const Piece *piece = surface_piece(surface, number);
    if (piece->holder <= ON_TABLE)
        project_piece(surface, piece, items);
    if (piece_is_deck(piece))
        project_top_cards(surface, piece, items);
}

Audience tabletop_audience_of(void *state, const char *key)
{
    const Piece *piece = surface_find(state, key);
    return piece ? surface_audience(state, piece) : NOBODY;
}
