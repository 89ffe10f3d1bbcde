/* Orders as actions: reading, writing and playing them. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* What `do` is for each kind of order that an entity takes. Ends with NULL. */
extern const char *const commands_names[];

/* Adds the keys of the protocol's `Order` to an open object. `to` may be NOWHERE. */
void commands_write_order(Buffer *out, const Theatre *theatre, const Order *order, Square to);

/* Appends a whole action for any order. */
void commands_write_action(Buffer *out, const Theatre *theatre, const Order *order);

/* Refuses unless the seat is to play now. */
bool commands_check_turn(const Asked *asked);

/* Plays the current team's order, after moving its entity `to` unless that is NOWHERE. */
bool commands_play(const Asked *asked, const Order *order, Square to);

TacticsVerb commands_order, commands_end_turn, commands_point, commands_resign;

/* Lets a battle that is over go on, with its result standing; or with `stop`, ends that. */
TacticsVerb commands_play_on;

/* Resigns every team of the seat. */
TacticsVerb commands_forfeit;

/* Whether a trigger that has not fired asks where the cursor is. */
bool commands_want_cursor(const Battle *battle);
