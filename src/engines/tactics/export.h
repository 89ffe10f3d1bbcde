/* A battle as a map with its state filled in. docs/tactics-rules.md has the keys of our own. */
#pragma once

#include "engines/tactics/battle/battle.h"

enum { EXPORT_VERSION = 1 }; /* of "Progress" and "State" */

/* "TEAM_UNDEFINED" for NEUTRAL, then "TEAM_1" and so on. Ends with NULL. */
extern const char *const export_team_names[TEAMS_MAX + 2];

/* The caller releases it. It holds every secret. */
json_t *export_battle(const Battle *battle);

/* An entity's "State", or NULL when it is fresh. The caller releases it. */
json_t *export_entity_state(const Battle *battle, const Entity *entity);

/* Reads that back, with its lingerings, into an entity that is yet to be mended. */
bool export_read_entity_state(Battle *battle, Entity *entity, const json_t *state, Error *err);

/* Reads the turn, pools, statistics and "Progress" of the map into a mended battle, which
 * must then be mended again. */
bool export_read_progress(Battle *battle, bool *is_paid, Error *err);
