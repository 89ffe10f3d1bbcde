/* Pools, incomes and local networks. */
#pragma once

#include "engines/tactics/battle/battle.h"

/* The pool that a producer pays from, or NULL when it has none. */
const Money *money_source(const Battle *battle, const Entity *producer);

/* `pool` may be NULL. */
bool money_covers(const Money *pool, const Money *price);

/* For a turn, of the local network whose pool is in `network`; or with NO_SLOT, of the team's own
 * pool. It may be negative. */
Money money_income(const Battle *battle, Team team, Slot network);
