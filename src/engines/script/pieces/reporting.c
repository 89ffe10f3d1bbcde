/* The pieces for the console and tests, and in words for a terminal. */
#include "engines/script/pieces/bridge.h"

static void write_codes(const Pieces *pieces, Buffer *out)
{
    for (size_t i = 0; i < pieces->count; i++)
        writer_text(out, NULL, finding_code(pieces->items[i]));
    writer_end_list(out);
}

static void write_piece(const ScriptPieces *pieces, const Piece *piece, Buffer *out)
{
    Face showing = design_face(piece->design, piece_true_face(piece));
    writer_object(out, NULL);
    writer_text(out, "code", finding_code(piece));
    writer_int(out, "x", piece->at.x);
    writer_int(out, "y", piece->at.y);
    fields_write_flag(out, "down", piece_has_secret(piece));
    fields_write_text(out, "label", piece->label);
    if (showing.has_value)
        writer_int(out, "value", showing.value);
    if (piece_is(piece, KIND_COUNTER))
        writer_int(out, "number", piece->number);
    if (piece_holds(piece)) {
        Pieces held = { 0 };
        surface_list(pieces->surface, piece->id, &held);
        writer_int(out, "count", (int64_t)held.count);
        writer_list(out, "holds");
        write_codes(&held, out);
        free(held.items);
    }
    writer_end(out);
}

void pieces_inspect(Script *script, Buffer *out)
{
    const Places *places = &script->pieces->places;
    Witness witness = { script, OBSERVER, true };
    writer_object(out, "pieces");
    writer_list(out, "hands");
    for (PlayerNumber player = 1; player <= contest_count(script); player++) {
        writer_list(out, NULL);
        write_codes(finding_list(&witness, (Spot){ .holder = bridge_hand_of(script, player) }),
                    out);
    }
    writer_end_list(out);
    writer_object(out, "places");
    for (size_t i = 0; i < places->list.count; i++) {
        writer_list(out, places->list.items[i].name);
        write_codes(finding_list(&witness, (Spot){ .place = &places->list.items[i] }), out);
    }
    writer_end(out);
    writer_list(out, "table");
    const Pieces *lying = finding_list(&witness, (Spot){ 0 });
    for (size_t i = 0; i < lying->count; i++)
        write_piece(script->pieces, lying->items[i], out);
    writer_end_list(out);
    writer_end(out);
}

static void add_piece(const Witness *witness, const Piece *piece, Buffer *text)
{
    Face showing = design_face(piece->design, piece->face);
    buffer_add_text(text, finding_knows(witness, piece) ? finding_code(piece) : "?");
    if (piece_holds(piece))
        buffer_printf(text, "(%d)",
                      (int)surface_pile(witness->script->pieces->surface, piece->id).count);
    else if (piece_is(piece, KIND_COUNTER))
        buffer_printf(text, "=%d", (int)piece->number);
    else if (piece_is(piece, KIND_DIE) && showing.has_value)
        buffer_printf(text, "=%d", (int)showing.value);
}

/* A line of the pieces at the spot that are in no smaller place, if there are any. */
static void add_line(const Witness *witness, const char *title, Spot spot, Buffer *text)
{
    const Pieces *pieces = finding_list(witness, spot);
    size_t start = text->size;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = pieces->items[i];
        bool is_elsewhere =
            spot.holder == ON_TABLE &&
            places_smallest_at(&witness->script->pieces->places, piece->at) != spot.place;
        if (is_elsewhere || piece_is(piece, KIND_BOARD))
            continue;
        if (text->size == start)
            buffer_printf(text, "%s:", title);
        buffer_add_char(text, ' ');
        add_piece(witness, piece, text);
    }
    if (text->size > start)
        buffer_add_char(text, '\n');
}

void pieces_narrate(Script *script, Viewer viewer, Buffer *text)
{
    const Places *places = &script->pieces->places;
    Witness witness = { script, viewer, false };
    add_line(&witness, "On the table", (Spot){ 0 }, text);
    for (size_t i = 0; i < places->list.count; i++) {
        const Place *place = &places->list.items[i];
        add_line(&witness, place->name, (Spot){ .place = place }, text);
    }
    if (viewer != OBSERVER)
        add_line(&witness, "Your hand", (Spot){ .holder = holder_for_hand(viewer) }, text);
}
