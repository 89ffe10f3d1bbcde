/* Entities as Lua has them. A handle holds only an id, so it means that entity in whichever world
 * is being visited, and one entity has one handle. */
#pragma once

#include "engines/story/play.h"

#define HANDLE_TYPE "entity"

/* Makes the handles' metatable, with `access` for their attributes. */
void handles_open(lua_State *lua, const luaL_Reg *access);

/* Pushes nil for NULL. */
void handle_push(lua_State *lua, const Entity *entity);
void handle_push_list(lua_State *lua, const Entities *entities);

/* The entity that a handle or an id at `index` names. NULL for anything else. */
Entity *handle_test(lua_State *lua, int index);

/* The same, but raises. */
Entity *handle_check(lua_State *lua, int index);

/* For scripts: the entity with that id, or nil. */
int handle_find(lua_State *lua);
