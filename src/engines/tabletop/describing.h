/* Pieces in play, written as the placements that would make them again. */
#pragma once

#include "engines/tabletop/surface.h"

/* Orders by design, which tells nothing of where they were. */
void describing_sort(Pieces *pieces);

/* Adds them to an open list, sorted so and without their places. It stops soon after `out` has
 * `bytes_max`. */
void describing_copies(Surface *surface, Pieces *pieces, size_t bytes_max, Buffer *out);

/* Writes a setup.json of the scene that is shown, with each hand in a crate beside it. */
void describing_set_up(Surface *surface, Buffer *out);
