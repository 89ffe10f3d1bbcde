/* Events: what happened, as far as each side saw it. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Tells `theatre->told`, which led from its battle to its `next`. */
void dispatches_tell(Theatre *theatre, Turn *turn);

/* Tells whose turn the battle begins with. */
void dispatches_tell_beginning(Theatre *theatre, Turn *turn);

/* Appends "Red wins." or the like. */
void dispatches_write_result(const Battle *battle, Buffer *out);

/* Puts a line in one viewer's log. */
void dispatches_warn(Turn *turn, Viewer viewer, const char *kind, const char *prose);
