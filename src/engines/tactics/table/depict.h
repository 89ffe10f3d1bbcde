/* A battle's items, as web/src/views/tactics/items.ts describes them. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* depict_mode.c: `mode` and each `t:INDEX`. */
void depict_mode(const Theatre *theatre, Parts *items);

/* depict_ground.c: `ground`. */
void depict_ground(const Theatre *theatre, Parts *items);

/* depict_board.c: all that changes in play, for each viewer from what their team knows. */
void depict_board(Theatre *theatre, Parts *items);

/* depict_offers.c: `o:KEY` for the current team's entities. */
void depict_offers(Theatre *theatre, const Battle *known, Audience audience, Parts *items);

/* depict_standing.c: `battle`, and `you` for each seat. */
void depict_standing(const Theatre *theatre, const Battle *known, Team eyes, Audience audience,
                     Parts *items);
void depict_seats(const Theatre *theatre, Parts *items);

/* Under fog, only friends' pools and statistics are known. */
bool depict_shows_accounts(const Battle *known, Team eyes, Team team);

/* Starts the item `LETTER:KEY` of an entity. */
Buffer *depict_begin(const Theatre *theatre, Parts *items, Audience audience, char letter,
                     EntityId id);
