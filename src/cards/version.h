/* A version of a deck, as the JSON in docs/decks.md, and what tables and libraries get of it. Each
 * value that is returned is new. */
#pragma once

#include "cards/draft.h"

/* The version after `last`, which is NULL for the first, with everything but its code, time and
 * pictures. `notes` is an object that is kept from each version to the next, and remembers the ids
 * that have been used. */
json_t *version_plan(const Draft *draft, const json_t *last, json_t *notes);

/* The deck with its cards in it, the first row's on top. Without a code, its looks have no ids. */
json_t *version_placement(const json_t *version);

/* As store/decks.h describes. */
json_t *version_revision(const json_t *version, int64_t owner);
