/* Games whose rules are a pack's server.lua. docs/scripts.md is the authors' reference. */
#pragma once

#include "game/engine.h"

extern const Engine script_engine;
