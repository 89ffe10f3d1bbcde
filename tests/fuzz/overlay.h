/* A game that ships, with some files replaced or added. Each is a line `== PATH` and then its
 * text. Lua is left as it is: it is not ours to parse, and may loop for ever. */
#pragma once

#include "fuzz.h"

/* Does what `toybox check` and `toybox test` do, and plays a little. `folder` is as in games.h. */
void overlay_try(const char *folder, Slice files);

/* Appends one of that game's own files, in that form. */
void overlay_add_file(Buffer *files, const char *folder, const char *path);
