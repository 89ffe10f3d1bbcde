/* What an entity threatens. */
#pragma once

#include "engines/tactics/battle/battle.h"

/* Sets `marks`, which has an item for each square, wherever it could aim an attack that does harm
 * on a fresh turn of its own, if nothing else moved first. It clears none. */
void danger_mark_attacks(const Battle *battle, const Entity *entity, bool *marks);

/* The same for wherever it could end its moves. */
void danger_mark_moves(const Battle *battle, const Entity *entity, bool *marks);

/* Whichever of those its type shows as its threat. */
void danger_mark(const Battle *battle, const Entity *entity, bool *marks);
