/* What an engine may do while it handles one action. A Turn is valid only during that call. */
#pragma once

#include "base/rng.h"
#include "game/parts.h"

typedef struct Turn Turn;

/* Call before making, changing or removing a record. This is all that rollback, the log, undo and
 * views need. Touching a record twice, or leaving it as it was, is harmless. */
void turn_touch(Turn *turn, const char *record);

/* Says that what viewers see of a record may have changed although the record has not. */
void turn_refresh(Turn *turn, const char *record);
void turn_refresh_all(Turn *turn);

/* A number from 0 to `sides` - 1, from the table's dice. */
uint32_t turn_roll(Turn *turn, uint32_t sides);

/* The dice themselves, for this action alone. */
Rng *turn_dice(Turn *turn);

/* Has the game kept as an automatic save called `name`, if the action is accepted. Call it before
 * changing anything. */
void turn_save_first(Turn *turn, const char *name);

/* The seats that are taken, counting this action's own join or departure. */
Audience turn_seats(const Turn *turn);

/* Starts an event, to which the engine may write more keys before turn_end_event. `text` follows
 * the actor's name; NULL leaves it out of the log. */
Buffer *turn_begin_event(Turn *turn, Audience audience, const char *kind, const char *text);
void turn_end_event(Turn *turn);

/* Somebody learnt something, so in company only the host can take this action back. */
void turn_reveal(Turn *turn);

/* This action is no undo step of its own: undo takes it back along with the one before. */
void turn_no_step(Turn *turn);

/* Makes this action an undo by its seat, which the core may refuse. The engine may have added
 * events and changed kept records, but no others. */
void turn_ask_undo(Turn *turn);
