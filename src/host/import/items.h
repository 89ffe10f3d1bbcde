/* The library items that an import gives. */
#pragma once

#include "host/import/import.h"

/* A list with the keys of `POST /api/items`: the whole, and then each of a set-up's decks. The
 * caller releases it. `thumbnail` is the name of a picture of the whole, or NULL. */
json_t *import_items(const Import *import, const char *thumbnail);
