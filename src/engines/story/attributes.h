/* An attribute is what the world stores for it, or else what the story declares.
 *
 * A table in a saved attribute is lent to Lua as a copy, which may be changed in place and is taken
 * back when the action ends. */
#pragma once

#include "engines/story/play.h"

/* For the handles' metatable. */
extern const luaL_Reg attribute_access[];

/* Pushes the table of what an entity declares. Its "~keeping" maps the attributes that can be set
 * to "saved" or "kept". */
void attributes_push_declared(lua_State *lua, const Entity *entity);

/* True when the story declares the attribute, without calling it. */
bool attribute_is_declared(Play *play, const Entity *entity, const char *name);

/* As attribute_flag, with a second argument for a function. */
bool attribute_flag_for(Play *play, Entity *entity, const char *name, Entity *other);

/* True for false, but not for nil. */
bool attribute_is_false(Play *play, Entity *entity, const char *name);

/* Stores the tables on loan, and ends the loans. May raise. */
void attributes_take_back(lua_State *lua);

/* Raises when the visit may only look. */
void attributes_need_change(lua_State *lua);
