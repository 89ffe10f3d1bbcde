/* Turn-based battles on a square grid, from packs in the Realm Tactics format. */
#pragma once

#include "game/engine.h"

extern const Engine tactics_engine;
