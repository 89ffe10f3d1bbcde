/* What viewers are shown of a tabletop. Each function is the Engine's of the same name. */
#pragma once

#include "game/engine.h"

void tabletop_project(void *state, const char *record, Parts *items);
Audience tabletop_audience_of(void *state, const char *key);
