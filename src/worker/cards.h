/* The server's side of toybox-cards. These block, so they are not for the event loop. */
#pragma once

#include "cards/draft.h"
#include "worker/media.h"

/* Reads a card list as a draft on the default layout. `name` and `form` may be NULL; `*form` gets a
 * new value. Whatever happens, the caller frees `draft`. */
bool cards_read(Media media, Slice file, const char *name, Draft *draft, json_t **form, Error *err);

/* Fills the empty `result`. Both are as in cards_job.h. */
bool cards_draw(Media media, Slice job, Buffer *result, Error *err);

/* Moves `result` past one face. */
bool cards_take_face(Slice *result, Slice *picture, Flaws *flaws, Error *err);
