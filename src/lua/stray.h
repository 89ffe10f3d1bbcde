/* Finds state that a script keeps where no save would have it: in a local at the top of a file, or
 * inside a global. All three may raise. */
#pragma once

#include <lua.h>

/* Leaves the table at `index`, and what it holds, out of the search: it is the real state. */
void stray_excuse(lua_State *lua, int index);

/* Notes every global, and every upvalue of the pack's functions that can be reached from the
 * globals, from Toybox's own functions or from the registry. Call it once the files have loaded. */
void stray_note(lua_State *lua);

/* Raises an error that names the first of them to have changed since, and where it is used. */
void stray_find(lua_State *lua);
