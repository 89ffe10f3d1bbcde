/* Text adventures, written in Lua. docs/stories.md describes the notation. */
#pragma once

#include "game/engine.h"

extern const Engine story_engine;
