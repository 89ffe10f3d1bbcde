/* Generated maps. The same seed gives the same map on every machine. */
#pragma once

#include "base/memory.h"
#include "engines/tactics/scenario.h"

typedef ARRAY(Placement) Placements;

/* Fills the empty `placements` with the map's own and the generated ones, whose ids count up from
 * the map's next. The caller frees its items. */
void generator_run(const Scenario *scenario, int64_t seed, Placements *placements);
