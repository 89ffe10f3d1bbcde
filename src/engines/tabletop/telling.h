/* The log's account of an action. It goes to everybody, so it names only what an observer sees. */
#pragma once

#include "engines/tabletop/handling.h"

/* What somebody who has the piece in view would call it. */
const char *telling_name(const Piece *piece);

/* Adds `before`, the picked pieces as they are now ("the ace of spades", "3 dice") and `after`
 * to the story. */
void telling_add(Play *play, const char *before, const char *after);

/* Adds "a card" or "5 cards". */
void telling_add_cards(Play *play, int64_t count);

/* Adds ": 4, 2 (total 6)" for the picked pieces whose values everybody sees. */
void telling_add_values(Play *play);

/* Sends the story as an event named after the verb. */
void telling_finish(Play *play);

/* The same, listing the picked pieces for those who see them, to be animated. */
void telling_finish_with_items(Play *play);

/* The same, for cards that went from a deck to these seats. */
void telling_finish_with_seats(Play *play, const Piece *deck, Audience seats);
