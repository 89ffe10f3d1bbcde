/* Carries the latest version of each spreadsheet deck to the tables that have its cards. It reaches
 * only those that the deck's owner plays at or hosts. */
#pragma once

#include "host/host.h"

/* Call on the loop, once a new version is on disk. */
void revising_announce(Host *host, const char *code);
void revising_check_all(Host *host, const char *code); /* of this node's tables */

/* False if the action surely brings no card of a spreadsheet deck. */
static inline bool revising_may_concern(Slice action)
{
    return memmem(action.data, action.size, "deck:", strlen("deck:"));
}

/* Call whenever older cards may have come onto a table. */
void revising_check(Table *table);
