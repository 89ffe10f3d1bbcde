#include "engines/tabletop/piece.h"

const char *piece_name(const Piece *piece, int64_t face)
{
    const Design *design = piece->design;
    if (design->kind == KIND_CARD && face == 0)
        return "a face-down card";
    /* A standard deck that comes empty is named for what it holds later too. */
    if (design->kind == KIND_DECK && design->rank && design->holds.count == 0)
        return "a pile";
    const char *of_face = design->kind == KIND_DIE ? NULL : design_face(design, face).name;
    if (of_face)
        return of_face;
    /* People name their own standees after their secrets. */
    return design->kind == KIND_STANDEE && face == 0 && !design->rank ? "a standee" : design->name;
}

Quad piece_shape(const Piece *piece)
{
    Box local = box_around((Point){ 0, 0 }, piece->design->width, piece->design->height);
    return quad_of(local, piece->at, piece->angle);
}

Box piece_bounds(const Piece *piece)
{
    Quad shape = piece_shape(piece);
    return quad_bounds(&shape);
}

static int by_key(const void *a, const void *b)
{
    return (*(Piece *const *)a)->key < (*(Piece *const *)b)->key ? -1 : 1;
}

static int by_layer(const void *a, const void *b)
{
    const Piece *left = *(Piece *const *)a;
    const Piece *right = *(Piece *const *)b;
    if ((left->holder == ON_TABLE) != (right->holder == ON_TABLE))
        return left->holder == ON_TABLE ? -1 : 1;
    if (left->z != right->z)
        return left->z < right->z ? -1 : 1;
    if (left->order != right->order)
        return left->order < right->order ? -1 : 1;
    return by_key(a, b);
}

void pieces_sort_by_layer(Pieces *pieces)
{
    array_sort(pieces, by_layer);
}

void pieces_sort_by_key(Pieces *pieces)
{
    array_sort(pieces, by_key);
}

void pieces_mark(const Pieces *pieces, bool picked)
{
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i]->picked = picked;
}

void pieces_keep(Pieces *pieces, PieceTest *wanted, const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        if (wanted(pieces->items[i], context))
            pieces->items[kept++] = pieces->items[i];
    }
    pieces->count = kept;
}

bool pieces_any(const Pieces *pieces, PieceTest *test, const void *context)
{
    for (size_t i = 0; i < pieces->count; i++) {
        if (test(pieces->items[i], context))
            return true;
    }
    return false;
}

bool piece_is_on_table(const Piece *piece, const void *context)
{
    return piece->holder == ON_TABLE;
}

bool piece_is_in_hand(const Piece *piece, const void *context)
{
    return piece->holder < 0;
}

bool piece_is_unlocked(const Piece *piece, const void *context)
{
    return !piece->locked;
}

bool piece_fits_in_hand(const Piece *piece, const void *context)
{
    return design_is(piece->design, HAND_KINDS);
}
