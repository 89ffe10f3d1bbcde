/* Battles drawn as text, through the real reader of files. JSON here has ' for ".
 *
 * A grid has a line for each row, the top one first, and spaces between its squares. A square is
 * `.` or a symbol for each entity on it. A capital letter is that type for team 1, a small one is
 * the same type for team 2, and any other symbol is neutral. A digit after it gives another team.
 */
#pragma once

#include "engines/tactics/battle/orders.h"
#include "engines/tactics/realm.h"

typedef struct {
    Pack *pack;
    Realm *realm;
    Ground *ground;
    Battle battle;
    Happenings told; /* of the last order */
} Skirmish;

/* `types` has a type for each symbol, which is also its name. They may have the tags Unit (layer 5,
 * attackable, carriable, blocks enemies, moves 3 once), Building (layer 4) and Terrain (layer 1).
 * `more` is any further keys of the map, or NULL. Nothing is random. */
Skirmish *skirmish_new(const char *types, const char *grid, const char *more);
Skirmish *skirmish_seeded(const char *types, const char *grid, const char *more, int64_t seed);
void skirmish_free(Skirmish *skirmish);

Square skirmish_square(const Skirmish *skirmish, int x, int y);

/* The first that is alive with this symbol, whose case gives its team as in a grid; or NULL. */
const Entity *skirmish_find(const Skirmish *skirmish, char symbol);

/* An order for the entity `symbol`, with `target` (or 0) as its target. */
Order skirmish_order(const Skirmish *skirmish, OrderKind kind, char symbol, char target);
Order skirmish_move(const Skirmish *skirmish, char symbol, int x, int y);

void skirmish_play(Skirmish *skirmish, Order order);
void skirmish_refuses(Skirmish *skirmish, Order order, const char *reason);
void skirmish_end_turns(Skirmish *skirmish, int count);

/* Compares with a grid that has `x` for each mark and `.` elsewhere. */
void skirmish_expect_marks(const Skirmish *skirmish, const bool *marks, const char *grid);
