/* What viewers are shown of a scripted game; docs/script-view.md gives the items. */
#pragma once

#include "engines/script/inside.h"

/* Each is the Engine's function of that name. */
void script_project(void *state, const char *record, Parts *items);
void script_projected(void *state, Turn *turn);

/* Draws every screen, and is false if anything fails. */
bool view_try(Script *script, Fault *fault);

/* Appends the viewer's screen as plain text. */
void view_write_text(Script *script, Viewer viewer, Buffer *out);

/* view_game.c: the members of the `game` item. */
void view_write_game(const Script *script, Buffer *out);
