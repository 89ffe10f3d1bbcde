/* A map made into a battle. */
#pragma once

#include "engines/tactics/battle/happenings.h"

/* Places and generates a map's entities, takes any saved state, and begins. `seed` is for a
 * generator that has none of its own, and `told` may be NULL. The caller releases the ground, after
 * `battle` and its copies. NULL when the map's saved state is impossible. */
Ground *opening_make(const Scenario *scenario, int64_t seed, Battle *battle, Happenings *told,
                     Error *err);
