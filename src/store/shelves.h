/* What packs keep between games: a JSON object for each pack, and for each pack and account. */
#pragma once

#include "base/json.h"
#include "store/store.h"

/* Replaces `body`, with nothing if there is no such shelf. */
void shelves_read(Db *db, const char *scope, int64_t account, Buffer *body);

/* Each changes a shelf key by key, since another table may have changed others meanwhile. A null
 * removes its key. The second copies `changes`. */
void shelves_apply(Buffer *body, json_t *changes);
Ticket shelves_change(Store *store, const char *scope, int64_t account, const json_t *changes);
