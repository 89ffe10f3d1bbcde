/* What bots need of a scripted game. */
#pragma once

#include "game/engine.h"

extern const BotSupport script_bots;
