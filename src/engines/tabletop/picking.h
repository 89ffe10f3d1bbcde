/* From the keys in an action to the pieces that its verb works on. */
#pragma once

#include "engines/tabletop/play.h"

/* What a verb needs of its `items`. Zero takes none. */
typedef struct {
    Kinds kinds;
    bool one;
    bool on_table; /* passes over the others */
    bool unlocked; /* likewise */
} Needs;

/* Fills `play->picked` with at least one piece, if it needs any. */
bool picking_read_items(Play *play, Needs needs, Error *err);

/* The piece of one of these kinds that the action names under `key`. */
Piece *picking_read_target(Play *play, const char *key, Kinds kinds, Error *err);

/* Leaves picked only those that pass, and refuses with `if_none` when that is none. */
bool picking_keep(Play *play, PieceTest *wanted, const char *if_none, Error *err);

/* Replaces each picked deck with its cards, in order of layer. */
bool picking_unpack_decks(Play *play, Error *err);

/* True for a board that this player may not handle, since pulling it out from under the fog would
 * show it. The context is the Play. */
PieceTest picking_is_the_masters;
