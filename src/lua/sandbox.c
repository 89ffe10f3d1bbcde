#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "lua/inside.h"
#include "lua/watchdog.h"

#define REFUSAL "refusal"
#define GLOBALS "toybox.globals"

/* Most of a heap is the code, which each collection goes over in vain. So one begins only when the
 * heap is this many percent of what the last left, or at the limit. */
enum { COLLECTION_PAUSE = 300 };

/* Lua's string buffers give up after one failure, with an error that has no place. So the fault is
 * noted at the first, in case that is what follows. */
static void run_short(Sandbox *sandbox, bool for_good)
{
    char message[128];
    snprintf(message, sizeof message, "it needed more than the limit of %zu bytes of memory",
             sandbox->bytes_max);
    if (for_good)
        watchdog_stop(message);
    if (sandbox->fault)
        fault_locate(sandbox->fault, sandbox->lua, message);
    sandbox->was_short = true;
}

/* After one failure Lua collects its garbage and asks again. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    size_t held = block ? old_size : 0;
    bool grows = size > held;
    if (grows && size - held > sandbox->bytes_max - sandbox->bytes) {
        run_short(sandbox, sandbox->was_short || size > sandbox->bytes_max / 2);
        return NULL;
    }
    sandbox->was_short &= !grows;
    sandbox->bytes += size - held;
    return blocks_resize(&sandbox->blocks, block, held, size);
}

static int describe_refusal(lua_State *lua)
{
    lua_getiuservalue(lua, 1, 1);
    return 1;
}

Sandbox *sandbox_new(const Pack *pack, const Limits *limits, SandboxHooks hooks)
{
    Sandbox *sandbox = memory_new(sizeof *sandbox);
    *sandbox = (Sandbox){ .pack = pack, .hooks = hooks, .bytes_max = SIZE_MAX };
    lua_State *lua = sandbox->lua = lua_newstate(allocate, sandbox);
    *(Sandbox **)lua_getextraspace(lua) = sandbox;
    lua_gc(lua, LUA_GCINC, COLLECTION_PAUSE, 0, 0);
    library_open(lua);
    luaL_newmetatable(lua, REFUSAL);
    lua_pushcfunction(lua, describe_refusal);
    lua_setfield(lua, -2, "__tostring");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pushglobaltable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, GLOBALS);
    lua_settop(lua, 0);
    sandbox->bytes_max = sandbox->bytes + (size_t)limits->script_bytes;
    return sandbox;
}

void sandbox_free(Sandbox *sandbox)
{
    if (!sandbox)
        return;
    lua_close(sandbox->lua);
    blocks_free(&sandbox->blocks);
    buffer_free(&sandbox->source);
    free(sandbox);
}

lua_State *sandbox_lua(const Sandbox *sandbox)
{
    return sandbox->lua;
}

void *sandbox_owner(lua_State *lua)
{
    return sandbox_of(lua)->hooks.owner;
}

int sandbox_refuse(lua_State *lua)
{
    const char *reason = luaL_optstring(lua, 1, "That is not allowed.");
    lua_newuserdatauv(lua, 0, 1);
    luaL_setmetatable(lua, REFUSAL);
    lua_pushstring(lua, reason);
    lua_setiuservalue(lua, -2, 1);
    return lua_error(lua);
}

Rng *sandbox_dice(lua_State *lua)
{
    const SandboxHooks *hooks = &sandbox_of(lua)->hooks;
    Rng *dice = hooks->dice ? hooks->dice(hooks->owner) : NULL;
    if (!dice)
        luaL_error(lua, "random numbers can be drawn only while an action is being played");
    return dice;
}

bool sandbox_where(lua_State *lua, const char **file, int *line)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        *file = frame.source + 1;
        *line = frame.currentline;
        if (frame.source[0] == '@' && !text_starts_with(*file, OWN_LUA_FOLDER))
            return true;
    }
    return false;
}

/* Runs while the stack still shows where the error is. */
static int note_fault(lua_State *lua)
{
    Fault *fault = sandbox_of(lua)->fault;
    if (luaL_testudata(lua, 1, REFUSAL)) {
        lua_getiuservalue(lua, 1, 1);
        *fault = (Fault){ .is_refusal = true };
        text_copy(fault->message, sizeof fault->message, lua_tostring(lua, -1));
        text_repair(fault->message);
    } else {
        fault_locate(fault, lua,
                     lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error that is not text");
    }
    return 1;
}

typedef struct {
    SandboxWork *work;
    void *context;
} Protected;

static int run_protected(lua_State *lua)
{
    const Protected *protected = lua_touserdata(lua, 1);
    lua_pop(lua, 1);
    protected->work(lua, protected->context);
    return 0;
}

bool sandbox_protect(Sandbox *sandbox, SandboxWork *work, void *context, Fault *fault)
{
    lua_State *lua = sandbox->lua;
    if (!lua_checkstack(lua, 3)) {
        fault_locate(fault, NULL, "stack overflow");
        return false;
    }
    int top = lua_gettop(lua);
    Fault *outer_fault = sandbox->fault;
    sandbox->fault = fault;
    fault->message[0] = '\0';
    lua_State *outer = watchdog_watch(lua);
    lua_pushcfunction(lua, note_fault);
    lua_pushcfunction(lua, run_protected);
    lua_pushlightuserdata(lua, &(Protected){ work, context });
    int status = lua_pcall(lua, 1, 0, top + 1);
    watchdog_watch(outer);
    if (status == LUA_ERRERR)
        fault_locate(fault, NULL, "stack overflow");
    if (status == LUA_ERRMEM && !fault->message[0])
        fault_locate(fault, NULL, "it ran out of memory");
    /* Or the next action would begin with a heap full of this one's garbage. */
    if (status == LUA_ERRMEM)
        lua_gc(lua, LUA_GCCOLLECT);
    sandbox->fault = outer_fault;
    lua_settop(lua, top);
    return status == LUA_OK;
}

void sandbox_push_globals(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, GLOBALS);
}

static int refuse_global(lua_State *lua)
{
    const char *name = lua_isstring(lua, 2) ? lua_tostring(lua, 2) : "?";
    if (strcmp(name, "State") == 0 && lua_getglobal(lua, name) == LUA_TTABLE)
        return luaL_error(lua, "State cannot be replaced; set its keys, as in State.public.x = 1");
    return luaL_error(lua, "the global '%s' cannot be set once the files have loaded; %s", name,
                      lua_tostring(lua, lua_upvalueindex(1)));
}

/* A metatable hears only of keys that a table lacks, so the globals move to a table behind it. */
void sandbox_seal(lua_State *lua, const char *advice)
{
    lua_pushglobaltable(lua);
    int front = lua_gettop(lua);
    lua_newtable(lua);
    int behind = front + 1;
    for (lua_pushnil(lua); lua_next(lua, front);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, behind);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, front);
    }
    if (lua_getmetatable(lua, front))
        lua_setmetatable(lua, behind);

    lua_newtable(lua);
    lua_pushvalue(lua, behind);
    lua_setfield(lua, -2, "__index");
    lua_pushstring(lua, advice);
    lua_pushcclosure(lua, refuse_global, 1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, front);
    lua_setfield(lua, LUA_REGISTRYINDEX, GLOBALS);
    lua_pop(lua, 1);
}
