/* The items that people keep in drawers. Safe on any thread. */
#pragma once

#include "base/json.h"

/* Copies an item's keys but its placement from `changes`, and checks the result as a whole. An
 * optional key that is null is removed. On false `item` is half changed. */
bool item_apply(json_t *item, const json_t *changes, Error *err);

bool item_check_placement(json_t *placement, Error *err); /* refuses NULL */
