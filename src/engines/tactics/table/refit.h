/* Taking a battle over from another version of its pack. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Adds `roster` to a field's record: what another version needs to recognise the map's types and
 * triggers by. */
void refit_write_roster(json_t *field, const Scenario *scenario);

/* For Engine.refit. */
bool refit_battle(void *state, Turn *turn, Error *err);
