/* The few ways in which verbs handle pieces. Each tells the journal first, and keeps the promises
 * about keys and about what has been revealed. */
#pragma once

#include "engines/tabletop/surface.h"
#include "game/turn.h"

/* One action being played. */
typedef struct {
    Surface *surface;
    Turn *turn;
    Viewer seat;
    const char *verb;
    const json_t *body;
    Pieces picked; /* the action's `items`: distinct, and all in the seat's view */
    Buffer story;  /* what the log will say; see telling.h */
} Play;

/* Refuses if that many more pieces would pass the table's limit. */
bool handling_has_room(const Play *play, int64_t more, Error *err);

/* A new piece in the middle of the table, to be laid or put somewhere. */
Piece *handling_make(Play *play, const Design *design);

/* Frees the piece, and a deck's cards. */
void handling_destroy(Play *play, Piece *piece);

/* Call before changing a piece's face or angle. */
void handling_touch(Play *play, Piece *piece);

/* Shows another face where the piece is. */
void handling_show(Play *play, Piece *piece, int64_t face);

/* Lays the piece on the table, in front. Coordinates past the edge stop at it. */
void handling_lay(Play *play, Piece *piece, int64_t x, int64_t y);
void handling_send_back(Play *play, Piece *piece);

/* Puts a piece that is no deck on top of a deck or at the right of a hand. A card that comes into
 * a hand is turned face up. */
void handling_put(Play *play, Piece *piece, Holder holder);

void handling_shuffle(Play *play, Piece *deck);

/* The piece itself when it is on the table, its deck when in one, and NULL when in a hand. */
const Piece *handling_on_table(const Play *play, const Piece *piece);
