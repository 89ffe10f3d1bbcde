/* Tells people that their parcels have changed, once a call's work is on disk. */
#pragma once

#include "host/call.h"

/* As call_store, for work that calls the functions below. It uses the call's `state`. */
bool news_store(Call *call, CallWork *work);
bool news_store_then(Call *call, CallWork *work, CallStep *then);

/* For the store's thread. `owner` is an account, or OWNER_PUBLIC for all the moderators. `text` is
 * shown to them, unless it is NULL or they are the caller. */
void news_add(Call *call, Db *db, int64_t owner, const char *text);
