/* One piece in play. */
#pragma once

#include "engines/tabletop/design.h"
#include "game/parts.h"

/* Where a piece is: on the table, in the deck or container with this id, or in a hand (below
 * zero). */
typedef int64_t Holder;
enum { ON_TABLE = 0 };

static inline Holder holder_for_hand(Viewer seat)
{
    return -(Holder)seat - 1;
}

static inline Viewer holder_seat(Holder hand)
{
    return (Viewer)(-hand - 1);
}

typedef struct Piece Piece;
struct Piece {
    int64_t id;  /* lasting and secret */
    int64_t key; /* public; renewed so that hidden pieces cannot be followed */
    const Design *design;
    int64_t face;
    Holder holder;
    int64_t order; /* within the holder, or on the glueball */
    int64_t home;  /* the deck that it came with, or 0 */
    int64_t stamp; /* see Surface.hand_stamps */
    char *label;   /* may be NULL */

    /* On the table. */
    Point at;
    int64_t z;
    int64_t angle;
    int64_t scene;
    int64_t glue; /* its glueball's id, or 0 */
    Point offset; /* from that when it is unturned, so that turning does not drift */
    bool locked;
    bool hidden;

    /* For some kinds. */
    bool shown;       /* a standee's private face is public */
    bool left_behind; /* a card that went from a hand into a crate, whose lookers see its front */
    Holder keeper;  /* the hand of whoever last held a standee, or owns an untouched crate; or 0 */
    int64_t number; /* a counter's */
    char *display;  /* a calculator's; may be NULL */

    /* Not part of the record. */
    Piece *above;
    Piece *below;
    bool picked;
};

typedef ARRAY(Piece *) Pieces;

static inline bool piece_is(const Piece *piece, Kind kind)
{
    return piece->design->kind == kind;
}

static inline bool piece_holds(const Piece *piece)
{
    return design_is(piece->design, HOLDING_KINDS);
}

static inline bool piece_is_down(const Piece *piece)
{
    return piece_is(piece, KIND_CARD) && piece->face == 0;
}

/* Whether having it in view leaves something about it unknown. */
static inline bool piece_has_secret(const Piece *piece)
{
    return piece_is_down(piece) || (piece_is(piece, KIND_STANDEE) && !piece->shown);
}

/* What its holder sees of a piece in a hand; what peeking shows of any. */
static inline int64_t piece_true_face(const Piece *piece)
{
    return piece_is_down(piece) || piece_is(piece, KIND_STANDEE) ? 1 : piece->face;
}

/* The face that everybody who has it in view sees. */
static inline int64_t piece_public_face(const Piece *piece)
{
    return piece_is(piece, KIND_STANDEE) ? piece->shown : piece->face;
}

/* What somebody who sees that face of it would call it. */
const char *piece_name(const Piece *piece, int64_t face);

/* For a piece on the table. */
Quad piece_shape(const Piece *piece);
Box piece_bounds(const Piece *piece);

/* Pieces on the table from back to front, then those in decks and hands from bottom to top. */
void pieces_sort_by_layer(Pieces *pieces);
void pieces_sort_by_key(Pieces *pieces);

/* Sets or clears `picked` on each. A verb clears whatever it sets. */
void pieces_mark(const Pieces *pieces, bool picked);

/* Leaves only those for which `wanted` is true. */
typedef bool PieceTest(const Piece *piece, const void *context);
void pieces_keep(Pieces *pieces, PieceTest *wanted, const void *context);
bool pieces_any(const Pieces *pieces, PieceTest *test, const void *context);

/* Tests that need no context. */
PieceTest piece_is_on_table, piece_is_in_hand, piece_is_unlocked, piece_fits_in_hand;
