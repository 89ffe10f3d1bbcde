/* The few ways in which verbs handle pieces. Each tells the journal first, and keeps the promises
 * about keys and about what has been revealed. */
#pragma once

#include "engines/tabletop/play.h"

int64_t handling_count_up(Play *play, Counter counter);

/* Refuses if that many more pieces would pass the table's limit. */
bool handling_has_room(const Play *play, int64_t more, Error *err);

/* A new piece, to be laid or put somewhere at once. The design is only borrowed. */
Piece *handling_make(Play *play, const Design *design);

/* Frees the piece, and all that is in it. */
void handling_destroy(Play *play, Piece *piece);

/* Call before changing anything about a piece that cannot take it out of sight or into it. */
void handling_touch(Play *play, Piece *piece);

/* Shows another face where the piece is. */
void handling_show(Play *play, Piece *piece, int64_t face);
void handling_turn_down(Play *play, Piece *piece); /* passes over all but cards */
void handling_redesign(Play *play, Piece *piece, const Design *design);

/* Lays the piece on the table, in front unless it is a board that was there. Coordinates past the
 * edge stop at it. */
void handling_lay(Play *play, Piece *piece, Point at);

/* The same for a piece that the player has let go of: it scatters, and a standee becomes theirs. */
void handling_drop(Play *play, Piece *piece, Point at);

/* These are for pieces on the table. */
void handling_pose(Play *play, Piece *piece, Point at, int64_t angle);
void handling_raise(Play *play, Piece *piece);
void handling_send_back(Play *play, Piece *piece);
void handling_hide(Play *play, Piece *piece, bool hidden);
void handling_change_scene(Play *play, Piece *piece, int64_t scene);  /* it stays stuck */
void handling_stick(Play *play, Piece *piece, const Piece *glueball); /* NULL frees it */
void handling_free_all_on(Play *play, const Piece *glueball);

/* Puts a piece into a holder that takes its kind. A card that comes into a hand is turned face up,
 * and a standee becomes that seat's. */
void handling_put(Play *play, Piece *piece, Holder holder, End end);

/* Puts a holder's own pieces back on top of it in this order, under new keys. */
void handling_restack(Play *play, const Pieces *pieces);

/* Makes the last `count` of a list a random choice from it, in a random order. */
void handling_mix(Play *play, Pieces *pieces, size_t count);

/* A random piece of a pile that is not empty. */
Piece *handling_choose(Play *play, Pile pile);

/* A deck is left face down, and nobody is searching it. */
void handling_shuffle(Play *play, Piece *holder);

/* These go around a change to fog or scenes. `test` picks the pieces on the table that it may take
 * out of the players' sight or bring into it, and the second call frees the list. */
Pieces handling_watch(Play *play, PieceTest *test, const void *context);
void handling_end_watch(Play *play, Pieces *watched);

/* The piece itself when it is on the table, its deck when that is, and otherwise NULL. */
const Piece *handling_on_table(const Play *play, const Piece *piece);
