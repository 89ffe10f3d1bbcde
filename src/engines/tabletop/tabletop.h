/* The free tabletop: pieces, decks and hands, and no rules. See docs/tabletop.md. */
#pragma once

#include "game/engine.h"

extern const Engine tabletop_engine;
