/* Bringing the cards of a spreadsheet deck up to its latest version, where they lie. */
#pragma once

#include "engines/tabletop/play.h"

/* As Engine.list_sources. */
void revisions_list_sources(const void *state, json_t *sources);

/* Takes the action's body as docs/decks.md gives a revision. Refuses if it would change nothing. */
bool revisions_apply(Play *play, Error *err);
