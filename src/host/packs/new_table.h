/* What a new table is a table of: its game's version, and the entry and options to set it up with.
 */
#pragma once

#include "host/call.h"

/* Ends a step. It reads the body's `game`, `entry` and `options`, and fills the call's `ruleset`.
 */
bool new_table_choose_game(Call *call, CallStep *then);

/* These follow it, on the store's thread. The second needs the call's `table` to have been added.
 */
void new_table_fill(const Call *call, TableRow *table);
void new_table_store_set_up(const Call *call, Db *db);
