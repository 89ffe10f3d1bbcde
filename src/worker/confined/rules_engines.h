/* Every engine, as toybox-rules has them. */
#pragma once

#include "game/engine.h"

/* Ends with NULL. */
extern const Engine *const rules_engines[];
