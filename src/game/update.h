/* One viewer's share of an outcome, as the protocol spells it. These are the only functions that
 * turn addressed parts into bytes for a client. */
#pragma once

#include "game/game.h"

/* Adds "drop", "set" and "events" to an open object, leaving out the empty ones. */
void update_write(const Outcome *outcome, Viewer viewer, Buffer *out);

/* The viewers whose update is not the same as an observer's. */
Audience update_singled_out(const Outcome *outcome);

/* Adds "set" to an open object, with items from `first` until it has about `bytes` of them.
 * Returns the index to go on from. */
size_t update_write_view(const Parts *items, Viewer viewer, size_t first, size_t bytes,
                         Buffer *out);

/* Adds the list `name` to an open object, with the keys of the parts that the viewer gets. */
void update_write_keys(const Parts *parts, Viewer viewer, const char *name, Buffer *out);

/* The events of a stored entry that the viewer may have. The caller releases the list. */
json_t *update_stored_events(Slice events, Viewer viewer);
