/* The bot called `random`. */
#pragma once

#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/orders.h"

#define RANDOM_BOT "random"

/* The current team's next order. `orders` and `reach` are only for working in. */
Order random_choose(const Battle *known, Rng *rng, Orders *orders, Reach *reach);
