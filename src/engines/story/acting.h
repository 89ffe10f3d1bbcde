/* What changes a game. Each is as in an Engine. */
#pragma once

#include "game/engine.h"

bool story_act(void *state, const Action *action, Turn *turn, Error *err);
bool story_restored(void *state, Restored why, Turn *turn, Error *err);
