/* What differs between two versions of a deck, as docs/decks.md lists it. */
#pragma once

#include "base/json.h"

/* Returns a new value. `from` may be NULL, and `to` may lack the pictures still to be drawn. */
json_t *changes_between(const json_t *from, const json_t *to);
