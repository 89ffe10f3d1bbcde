/* Fog of war. A team sees what its own and its allies' entities see. Entities whose types do not
 * hide are always known, with their owners and health. */
#pragma once

#include "engines/tactics/battle/battle.h"

/* Fills `seen`, which has an item for each square. NEUTRAL sees none. Without fog all are seen. */
void sight_find(const Battle *battle, Team team, bool *seen);

/* Makes `known` the battle as that team knows it, which depends on nothing else. Under fog it lacks
 * hidden entities, enemies' cargo, pools and statistics, and captures out of sight. NEUTRAL knows
 * only what everybody does. */
void sight_copy_known(Battle *known, const Battle *battle, Team team);
