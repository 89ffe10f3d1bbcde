/* A Lua state that can reach only its pack's files and what its engine adds, and that behaves the
 * same in every process. docs/lua.md says how it differs from plain Lua.
 *
 * Lua raises errors by jumping, so whatever may raise runs inside sandbox_protect or a function
 * that a script has called, and holds no memory of its own meanwhile. */
#pragma once

#include <lauxlib.h>

#include "base/limits.h"
#include "lua/fault.h"
#include "pack/pack.h"

typedef struct Sandbox Sandbox;

typedef struct {
    void *owner;

    /* For math.random. NULL while nothing may be rolled, which makes rolling an error. */
    Rng *(*dice)(void *owner);
    void (*print)(void *owner, const char *line);
} SandboxHooks;

/* Borrows `pack`. The caller releases it with sandbox_free. */
Sandbox *sandbox_new(const Pack *pack, const Limits *limits, SandboxHooks hooks);
void sandbox_free(Sandbox *sandbox); /* accepts NULL */

lua_State *sandbox_lua(const Sandbox *sandbox);
void *sandbox_owner(lua_State *lua);

/* Runs `work` under the watchdog, with a stack of its own that is dropped afterwards. It may be
 * nested. On false, `fault` says what was raised. */
typedef void SandboxWork(lua_State *lua, void *context);
bool sandbox_protect(Sandbox *sandbox, SandboxWork *work, void *context, Fault *fault);

/* Runs a file of the pack, once, and pushes what it returned; may raise. A path that begins with
 * OWN_LUA_FOLDER is one of Toybox's own: src/engines/story/lua/rooms.lua is
 * "toybox/story/rooms.lua", and "toybox.story.rooms" to `require`. */
void sandbox_require(lua_State *lua, const char *path);

/* From now on, writing a global is an error, whose message ends with `advice`; may raise. */
void sandbox_seal(lua_State *lua, const char *advice);

/* Pushes the table that really holds the globals, which the engine can still write to. */
void sandbox_push_globals(lua_State *lua);

/* A function for scripts: refuses the action with its argument as the reason. */
int sandbox_refuse(lua_State *lua);

/* The dice of the moment; raises if there are none. */
Rng *sandbox_dice(lua_State *lua);

/* The innermost place in the pack's own files that is running; false if there is none. */
bool sandbox_where(lua_State *lua, const char **file, int *line);
