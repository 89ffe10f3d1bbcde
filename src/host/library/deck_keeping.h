/* Storing a version of a deck, together with its item in the library. */
#pragma once

#include "host/call.h"
#include "store/decks.h"

#define DECK_HAS_MOVED_ON "The deck has been changed meanwhile. Open it again to see how."

/* Made off the store's thread, so that little is left to do there. Zero may be freed. */
typedef struct {
    int64_t version;
    json_t *item; /* for library_keep_item */
    bool is_renamed;
    Buffer summary, revision, body, notes;
} DeckKeeping;

void deck_keeping_prepare(DeckKeeping *keeping, int64_t owner, const json_t *version,
                          const json_t *notes, const json_t *changes);
void deck_keeping_free(DeckKeeping *keeping);

/* The rest are for the store's thread, where the call's `table_code` is the deck's. */

/* Refuses unless the deck is the caller's. */
bool deck_keeping_find(Call *call, Db *db, DeckRow *deck);

/* Stores all of it or none, and sets `item`. */
bool deck_keeping_store(const DeckKeeping *keeping, Call *call, Db *db, int64_t *item);
