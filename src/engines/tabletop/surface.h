/* A tabletop's state, and the indexes over it. Nothing here is journalled: verbs go through
 * handling.h.
 *
 * A piece records where it is, and a pile is only an index of those records. So drawing from a deck
 * of thousands changes two small records. */
#pragma once

#include "base/limits.h"
#include "engines/tabletop/rules.h"
#include "game/parts.h"

/* Where a piece is: on the table, in the deck with this id, or in a hand (below zero). */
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
    int64_t x;
    int64_t y;
    int64_t z;
    int64_t angle;
    Holder holder;
    int64_t order; /* within the holder */
    int64_t home;  /* the deck that it came with, or 0 */
    int64_t stamp; /* a deck's: see Surface.hand_stamps */

    /* Not part of the record. */
    Piece *above;
    Piece *below;
    bool picked;
};

typedef ARRAY(Piece *) Pieces;

typedef struct {
    Holder holder;
    Piece *top;
    Piece *bottom;
    int64_t count;
    bool unsorted; /* records arrived out of order */
} Pile;

/* These only rise, even through undo, so no id, key, stamp or layer is given twice. */
typedef enum {
    LAST_ID,
    LAST_KEY,
    LAST_STAMP,
    FRONT_LAYER,
    BACK_LAYER, /* negated */
    COUNTERS,
} Counter;

/* Each is a record of its own, since a move changes just one. */
extern const char *const counter_records[COUNTERS];

typedef struct {
    const Rules *rules;
    const Limits *limits;
    int64_t counters[COUNTERS];
    /* A hand or deck gets a new stamp whenever what it holds changes, which is how undo can tell
     * that somebody has built on an action. */
    int64_t hand_stamps[SEATS_MAX];
    Map by_id;
    Map by_key;
    Map piles;
} Surface;

/* As Engine.open and Engine.close. */
void *surface_open(const void *rules, const Limits *limits);
void surface_close(void *surface);

/* Takes a piece whose record is filled in. */
void surface_insert(Surface *surface, Piece *piece);
void surface_remove(Surface *surface, Piece *piece); /* frees it */
void surface_set_key(Surface *surface, Piece *piece, int64_t key);
void surface_put_on_top(Surface *surface, Piece *piece, Holder holder);

Piece *surface_piece(const Surface *surface, int64_t id);

/* The piece with this key in views, or NULL. */
Piece *surface_find(const Surface *surface, const char *key);

/* What a deck or hand holds, in order. The copy is good until that next changes. */
Pile surface_pile(Surface *surface, Holder holder);

/* Adds what it holds to `pieces`, bottom first. */
void surface_list(Surface *surface, Holder holder, Pieces *pieces);

/* Who has the piece in view. */
Audience surface_audience(Surface *surface, const Piece *piece);

static inline bool piece_is_deck(const Piece *piece)
{
    return piece->design->kind == KIND_DECK;
}

static inline bool piece_is_down(const Piece *piece)
{
    return piece->design->kind == KIND_CARD && piece->face == 0;
}

/* A letter and a number: a record's id, or a key in views. */
typedef struct {
    char text[INT_TEXT_SIZE + 1];
} Name;

Name name_of(char letter, int64_t number);

/* False unless `text` is exactly what name_of gives for this letter. */
bool name_read(const char *text, char letter, int64_t *number);

enum {
    PIECE_RECORD = 'r',
    HAND_RECORD = 'h', /* also its key */
    PIECE_KEY = 'p',
};
