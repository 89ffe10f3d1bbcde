/* Runs the test scripts inside maps. They were written for the touch interface of the format's own
 * game, so `hand.c` turns their taps into orders, and `checks.c` judges what concerns the rules. */
#pragma once

#include "engines/tactics/realm.h"

/* A list as Engine.run_own_tests gives it, with an item for each map that has a script. `pack` is
 * the realm's. The caller releases it. */
json_t *rehearsal_run_all(Realm *realm, const Pack *pack);
