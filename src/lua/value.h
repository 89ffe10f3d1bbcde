/* Plain data between Lua and JSON: nil, booleans, finite numbers, UTF-8 text, and tables of those
 * without metatables, whose keys are texts or whole numbers.
 *
 * A table with the keys 1 to n, or none, is a list. Any other is an object in order of key, where
 * the number 3 is the key "#3" and a text that begins with "#" gets another. A float always has a
 * point or an exponent. So equal values give equal text, and come back as they were. */
#pragma once

#include <lua.h>

#include "base/json.h"

enum { VALUE_DEPTH_MAX = 32 };

/* An engine's userdata counts as plain if its metatable has VALUE_NAMER, a function that gives its
 * name. It is written as {VALUE_REFERENCE: name}, and read by the registry's VALUE_FINDER. */
#define VALUE_NAMER "__keep"
#define VALUE_REFERENCE "#ref"
#define VALUE_FINDER "toybox.finder"

/* Appends the value at `index`. Raises for what is not plain data, saying where in `name` it is,
 * and then has appended part of it. */
void value_write(lua_State *lua, int index, const char *name, Buffer *out);

/* The same for the key and value on top of the stack, as an object with that one member. */
void value_write_member(lua_State *lua, const char *name, Buffer *out);

/* Pushes what value_write wrote, or any other JSON; nil for NULL. May raise. */
void value_push(lua_State *lua, const json_t *value);

/* The same as value_push, many times faster, from text that value_write gave and nothing else. */
void value_read(lua_State *lua, const char *text);

/* Sets the members of such an object in the table on top of the stack. */
void value_read_members(lua_State *lua, const char *text);

/* Pops a metatable, whose tables can be kept from now on: one is written as an object with `name`
 * under VALUE_KIND, and comes back with the metatable. value_copy drops it. May raise. */
#define VALUE_KIND "#kind"
void value_add_kind(lua_State *lua, const char *name);

/* Pops a kind's name and pushes its metatable, or the other way about; nil if there is none. */
int value_look_up_kind(lua_State *lua);

/* Pushes onto `to` a deep copy of the value at `index` of `from`, which may be the same state or
 * another sandbox's. It is meant for what value_write accepts; anything else is an error in `to`.
 */
void value_copy(lua_State *from, int index, lua_State *to);
