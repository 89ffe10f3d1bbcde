/* What packs keep between games: a JSON object for each pack, and for each pack and account. */
#pragma once

#include "store/store.h"

/* Replaces `body`, with nothing if there is no such shelf. */
void shelves_read(Db *db, const char *scope, int64_t account, Buffer *body);

Ticket shelves_save(Store *store, const char *scope, int64_t account, Slice body);
