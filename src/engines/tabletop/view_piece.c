#include <inttypes.h>
#include <stdio.h>

#include "engines/tabletop/view.h"

/* One form of a piece's item. */
typedef struct {
    Audience audience;
    bool privileged; /* gets a standee's private face, a card's front or a tiled board's image */
    bool sees_glueball;
} Form;

static bool is_tiled(const Piece *piece)
{
    return piece->design->tiles.count > 0 && piece->holder == ON_TABLE && piece->face == 0;
}

static void write_outline(const Piece *piece, int64_t face, Buffer *out)
{
    writer_text(out, "name", piece_name(piece, face));
    writer_int(out, "w", piece->design->width);
    writer_int(out, "h", piece->design->height);
}

/* A secret face's back gives only its image: even the colour of its ink could tell it apart. */
static void write_picture(const Piece *piece, int64_t face, Buffer *out)
{
    const Design *design = piece->design;
    Face showing = design_face(design, face);
    fields_write_text(out, "image", showing.image);
    if (face == 0 && design_is(design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE)))
        return;
    if (showing.has_value)
        writer_int(out, "value", showing.value);
    char number[INT_TEXT_SIZE];
    if (design->numbers)
        int_to_text(number, showing.value);
    const char *text = design->numbers ? number : showing.text;
    fields_write_text(out, "text", text);
    if (design->kind == KIND_DIE)
        fields_write_text(out, "showing", showing.name);
    if (text || design_is(design, KINDS(KIND_PEN) | KINDS(KIND_INK) | KINDS(KIND_COUNTER) |
                                      KINDS(KIND_CALCULATOR)))
        writer_text(out, "ink", design->ink);
}

void view_write_face(const Piece *piece, int64_t face, Buffer *out)
{
    write_outline(piece, face, out);
    write_picture(piece, face, out);
}

static void write_card(const Piece *card, Form form, Buffer *out)
{
    fields_write_flag(out, "down", piece_is_down(card));
    if (!form.privileged)
        return;
    writer_object(out, "front");
    view_write_face(card, 1, out);
    writer_end(out);
}

static void write_holder(Surface *surface, const Piece *holder, Buffer *out)
{
    writer_int(out, "count", surface_pile(surface, holder->id).count);
    fields_write_seats(out, "lookers", surface_lookers(surface, holder->id));
    if (holder->keeper)
        writer_int(out, "owner", holder_seat(holder->keeper));
}

static void write_standee(const Piece *standee, Form form, Buffer *out)
{
    if (standee->keeper)
        writer_int(out, "keeper", holder_seat(standee->keeper));
    fields_write_flag(out, "private", form.privileged);
    fields_write_flag(out, "shown", standee->shown);
}

static void write_board(const Piece *board, Buffer *out)
{
    const Design *design = board->design;
    fields_write_grid(&design->grid, out);
    if (!is_tiled(board))
        return;
    writer_int(out, "columns", design->columns);
    writer_int(out, "rows", (int64_t)design->tiles.count / design->columns);
}

static void write_particulars(Surface *surface, const Piece *piece, Form form, Buffer *out)
{
    switch (piece->design->kind) {
    case KIND_CARD:
        write_card(piece, form, out);
        break;
    case KIND_DECK:
    case KIND_CONTAINER:
        write_holder(surface, piece, out);
        break;
    case KIND_STANDEE:
        write_standee(piece, form, out);
        break;
    case KIND_BOARD:
        write_board(piece, out);
        break;
    case KIND_COUNTER:
        writer_int(out, "number", piece->number);
        break;
    case KIND_CALCULATOR:
        writer_text(out, "display", piece->display ? piece->display : "");
        break;
    case KIND_INK:
        fields_write_points(&piece->design->points, out);
        fields_write_int(out, "stroke", piece->design->stroke);
        fields_write_text(out, "text", piece->design->text);
        break;
    default:
        break;
    }
}

static void write_key(const Surface *surface, const char *field, int64_t id, Buffer *out)
{
    writer_text(out, field, name_of(PIECE_KEY, surface_piece(surface, id)->key).text);
}

static void write_place(const Surface *surface, const Piece *piece, Form form, Buffer *out)
{
    fields_write_text(out, "label", piece->label);
    if (piece->holder != ON_TABLE) {
        if (piece->holder < 0)
            writer_int(out, "hand", holder_seat(piece->holder));
        else
            write_key(surface, "in", piece->holder, out);
        writer_int(out, "order", piece->order);
        return;
    }
    writer_int(out, "x", piece->at.x);
    writer_int(out, "y", piece->at.y);
    writer_int(out, "z", piece->z);
    writer_int(out, "angle", piece->angle);
    fields_write_flag(out, "locked", piece->locked);
    if (form.sees_glueball)
        write_key(surface, "glue", piece->glue, out);
    if (form.audience & audience_of(OBSERVER))
        return;
    fields_write_flag(out, "hidden", piece->hidden);
    fields_write_flag(out, "fogged", sight_is_fogged(surface, piece));
}

static void project_form(Surface *surface, const Piece *piece, Form form, Parts *items)
{
    if (form.audience == NOBODY)
        return;
    int64_t face = piece_is(piece, KIND_STANDEE) && form.privileged ? 1 : piece_public_face(piece);
    Buffer *out = parts_begin(items, form.audience, name_of(PIECE_KEY, piece->key).text);
    writer_text(out, "kind", kind_names[piece->design->kind]);
    write_outline(piece, face, out);
    if (!is_tiled(piece) || form.privileged)
        write_picture(piece, face, out);
    /* Even the number of its faces could tell a secret piece apart. */
    if (piece->design->faces.count > 0)
        writer_int(out, "faces", piece_has_secret(piece) ? 2 : design_face_count(piece->design));
    if (form.privileged || !piece_has_secret(piece))
        fields_write_int(out, "facings", piece->design->facings);
    write_particulars(surface, piece, form, out);
    write_place(surface, piece, form, out);
    parts_end(items);
}

static Quad tile_shape(const Piece *board, int64_t column, int64_t row)
{
    const Design *design = board->design;
    int64_t rows = (int64_t)design->tiles.count / design->columns;
    Box whole = box_around((Point){ 0, 0 }, design->width, design->height);
    Box tile = { whole.left + design->width * column / design->columns,
                 whole.top + design->height * row / rows,
                 whole.left + design->width * (column + 1) / design->columns,
                 whole.top + design->height * (row + 1) / rows };
    return quad_of(tile, board->at, board->angle);
}

/* Returns those who get every tile. */
static Audience project_tiles(const Surface *surface, const Piece *board, Audience audience,
                              Parts *items)
{
    const Design *design = board->design;
    Name of = name_of(PIECE_KEY, board->key);
    Audience with_all = audience;
    for (int64_t tile = 0; tile < (int64_t)design->tiles.count; tile++) {
        int64_t column = tile % design->columns;
        int64_t row = tile / design->columns;
        Quad shape = tile_shape(board, column, row);
        bool covered = fog_covers(&surface->fog, board->scene, &shape);
        Audience with_this = covered ? audience & surface->masters : audience;
        with_all &= with_this;
        if (with_this == NOBODY)
            continue;
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "%st%" PRId64, of.text, tile);
        Buffer *out = parts_begin(items, with_this, key);
        writer_text(out, "kind", "tile");
        writer_text(out, "of", of.text);
        writer_int(out, "column", column);
        writer_int(out, "row", row);
        writer_text(out, "image", design->tiles.items[tile]);
        parts_end(items);
    }
    return with_all;
}

static Audience privileged_for(const Surface *surface, const Piece *piece)
{
    if (!piece_has_secret(piece))
        return NOBODY;
    if (piece_is(piece, KIND_STANDEE))
        return piece->keeper ? audience_of(holder_seat(piece->keeper)) : NOBODY;
    const Piece *holder = surface_holder_of(surface, piece);
    bool searched = holder && (piece_is(holder, KIND_DECK) || piece->left_behind);
    return searched ? surface_lookers(surface, holder->id) : NOBODY;
}

static void project_forms(Surface *surface, const Piece *piece, Audience audience, Parts *items)
{
    Audience privileged = is_tiled(piece) ? project_tiles(surface, piece, audience, items)
                                          : privileged_for(surface, piece);
    Audience with_ball =
        piece->glue ? sight_audience(surface, surface_piece(surface, piece->glue)) : NOBODY;
    const Form forms[] = {
        { audience & ~privileged & ~with_ball, false, false },
        { audience & ~privileged & with_ball, false, true },
        { audience & privileged & ~with_ball, true, false },
        { audience & privileged & with_ball, true, true },
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        project_form(surface, piece, forms[i], items);
}

/* The outermost piece's record gives what is inside it too, because it changes when they do. */
void view_piece(Surface *surface, const Piece *piece, Parts *items)
{
    Audience audience = sight_audience(surface, piece);
    if (audience == NOBODY)
        return;
    project_forms(surface, piece, audience, items);
    const Piece *inside = piece_holds(piece) ? surface_pile(surface, piece->id).top : NULL;
    for (; inside && sight_audience(surface, inside) != NOBODY; inside = inside->below)
        view_piece(surface, inside, items);
}
