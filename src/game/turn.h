/* What an engine may do while it handles one action. A Turn is valid only during that call. */
#pragma once

#include "base/json.h"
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
 * the actor's name; NULL leaves it out of the log. The key `prose` is plain text that stands by
 * itself. A terminal or a test also heeds `"understood":false`, and an event of kind "ask" whose
 * `do` is "save" or "load" (with a `name`) or "quit". */
Buffer *turn_begin_event(Turn *turn, Audience audience, const char *kind, const char *text);
void turn_end_event(Turn *turn);

/* Somebody learnt something, so in company only the host can take this action back. */
void turn_reveal(Turn *turn);

/* This action is no undo step of its own: undo takes it back along with the one before. A join with
 * none before it is then part of the set-up, and is never undone. */
void turn_no_step(Turn *turn);

/* Makes this action an undo by its seat, which the core may refuse. The engine may have added
 * events and changed kept records, but no others. */
void turn_ask_undo(Turn *turn);

/* Puts back what this action has changed so far, but for kept records. */
void turn_put_back(Turn *turn);

/* For Engine.restored: true when `*seat` is undoing or loading now, so that events are heard and
 * kept records may change. False for a redo, a replay, and a table that is being opened. */
bool turn_goes_back(const Turn *turn, Viewer *seat);

/* Where a seat came in a match. Equal places are a draw between them. */
typedef struct {
    Viewer seat;
    int place; /* from 1 */
    int64_t score;
} Placing;

/* A match is one playing of the game, of which a table may have many. Its end is the outcome's
 * `result`. The core notes whatever happened in between that makes it unfit for ratings. */
void turn_begin_match(Turn *turn);
void turn_end_match(Turn *turn, const Placing *placings, size_t count);
void turn_unrate(Turn *turn, const char *why); /* for a reason that only the engine knows */

/* The lasting store, which outlives the table and which undo leaves alone. `whose` is a seat, for
 * what this pack keeps for the person in it, or OBSERVER for what it keeps for everybody.
 * A recalled value is borrowed, and NULL when there is none. turn_keep takes `value`; NULL removes
 * the key. It is false past the limit. */
const json_t *turn_recall(Turn *turn, Viewer whose, const char *key);
bool turn_keep(Turn *turn, Viewer whose, const char *key, json_t *value, Error *err);

/* Adds a line to the author's console, whether or not the action is accepted. It may hold secrets,
 * which a refusal must not. `kind` is "print" or "error". */
void turn_console(Turn *turn, const char *kind, const char *text);

/* Counting, for the playtest lab (docs/lab.md). Counts go into the log and never into a view, so
 * they may tell secrets. A refusal drops them, and undo takes them back. `turn` may be NULL, as on
 * an imagined position, and then nothing is done. Names are for designers to read, and are cut to
 * COUNT_NAME_SIZE. Whatever is out of range, or past 64 KB in one action, is ignored. */
enum {
    COUNT_NAME_SIZE = 64,
    COUNT_AMOUNT_MAX = 1000000000, /* either way from zero */
    HEATMAP_SIDE_MAX = 256,
};

/* The seat used a thing: "move", "bid", 1; or "damage by unit", "Archer", 35. The lab asks whether
 * a thing's share of its group goes with winning, so a group holds things of one kind. */
void turn_count_use(Turn *turn, Viewer seat, const char *group, const char *thing, int64_t amount);

/* Adds to a counter that stands by itself, such as "rounds": a seat's, or OBSERVER for nobody's. */
void turn_count(Turn *turn, Viewer seat, const char *counter, int64_t amount);

/* A square of a board, from 0 at the top left. */
typedef struct {
    int x, y;
    int width, height; /* of the board */
} HeatSquare;

/* Adds to a square of a heatmap, such as "Losses". `seat` may be OBSERVER. */
void turn_count_square(Turn *turn, Viewer seat, const char *heatmap, HeatSquare square,
                       int64_t amount);
