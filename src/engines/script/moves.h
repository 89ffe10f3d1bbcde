/* The way from C to the pack's moves, which lua/moves.lua looks after. */
#pragma once

#include "engines/script/inside.h"

/* Adds the globals before server.lua loads, and takes stock of them afterwards. Both may raise. */
void moves_open(lua_State *lua);
void moves_seal(lua_State *lua, ScriptRules *rules);

/* Pushes a function of lua/rules.lua. */
void moves_push_function(lua_State *lua, const char *name);

/* Those of `players` who have no move to make; may raise. */
Players moves_find_idle(lua_State *lua, Players players);

/* Refuses unless the actor is playing in a match that is on. */
bool moves_may_play(const Run *run, Error *err);

/* The verb `play`, and the same from a line as it was typed. */
bool moves_play_action(Run *run, const json_t *body, Error *err);
bool moves_play_line(Run *run, const char *line, Error *err);

/* Appends the `play` for the name and arguments from `first` to the top of the stack; may raise. */
void moves_write_action(lua_State *lua, int first, Buffer *out);

/* Appends the list for the `offers` item, or nothing if it would be empty; may raise. */
void moves_write_offers(lua_State *lua, PlayerNumber player, Buffer *out);
