/* A map's ways to win, in words. */
#pragma once

#include "engines/tactics/scenario.h"

/* A list of {team, text}. The caller releases it. */
json_t *goals_list(const Scenario *scenario);
