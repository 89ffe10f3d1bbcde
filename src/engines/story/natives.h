/* The functions that the prelude is built on. lua/core/native.lua describes each. */
#pragma once

#include "engines/story/play.h"

extern const luaL_Reg natives_for_loading[];
extern const luaL_Reg natives_for_world[];
extern const luaL_Reg natives_for_telling[];
extern const luaL_Reg natives_for_parsing[];
extern const luaL_Reg natives_for_table[];

/* Turns the visit's messages into events. */
void telling_send(Play *play);

/* Makes what the players' parsers remember part of this undo step, and so of a save. */
void parsing_settle_memories(Play *play);

/* Drops what they have remembered since the last step. */
void parsing_forget(Play *play);
