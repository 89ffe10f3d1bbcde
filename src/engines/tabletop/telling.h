/* The log's account of an action. It names only what all who are told it can see. */
#pragma once

#include "engines/tabletop/play.h"

/* If a game master has picked only what is out of the players' sight, they are not told. */
void telling_notice(Play *play);

/* Whether all who are told can see it. */
bool telling_is_public(Play *play, const Piece *piece);

/* Adds `before`, the picked pieces as they are now ("the ace of spades", "3 dice") and `after`
 * to the story. */
void telling_add(Play *play, const char *before, const char *after);

/* Adds `before` and one piece. */
void telling_add_piece(Play *play, const char *before, const Piece *piece);

/* Adds "a card" or "5 cards", for that noun. */
void telling_add_count(Play *play, int64_t count, const char *noun);

/* Adds ": 4, 2 (total 6)" for the picked pieces whose values everybody sees. */
void telling_add_values(Play *play);

/* Sends the story as an event named after the verb. An empty one stays out of the log. */
void telling_finish(Play *play);

/* The whole of a story that is `before`, the picked pieces and `after`. */
void telling_of_picked(Play *play, const char *before, const char *after);

/* The whole of a story that names no piece. */
void telling_plainly(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* As telling_finish, listing the picked pieces for those who see them, to be animated. */
void telling_finish_with_items(Play *play);

/* As telling_finish, for what went from a piece (which may be NULL) to these seats. */
void telling_finish_with_seats(Play *play, const Piece *from, Audience seats);

/* As telling_finish, with the JSON list `list` under `key` for those in `audience`. */
void telling_finish_with_list(Play *play, Audience audience, const char *key, const Buffer *list);

/* Who is told. */
Audience telling_audience(const Play *play);
