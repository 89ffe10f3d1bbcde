#include <lualib.h>

#include "lua/inside.h"
#include "lua/watchdog.h"

/* Calls the library's own function, which is the first upvalue, with the same arguments. */
static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/* Replaces a value that would be shown by its address with the name of its type. */
static void hide_address(lua_State *lua, int index)
{
    if (!lua_topointer(lua, index) || lua_type(lua, index) == LUA_TSTRING)
        return;
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
        return;
    }
    lua_pushstring(lua, luaL_typename(lua, index));
    lua_replace(lua, index);
}

static int to_string(lua_State *lua)
{
    luaL_checkany(lua, 1);
    hide_address(lua, 1);
    luaL_tolstring(lua, 1, NULL);
    return 1;
}

static int format(lua_State *lua)
{
    for (const char *at = luaL_checkstring(lua, 1); (at = strchr(at, '%'));) {
        at += 1 + strspn(at + 1, "-+ #.0123456789");
        if (*at == 'p')
            return luaL_error(lua, "'%%p' would differ from one run to the next");
        at += *at != '\0';
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        hide_address(lua, i);
    return call_original(lua);
}

static int print(lua_State *lua)
{
    int count = lua_gettop(lua);
    for (int i = 1; i <= count; i++)
        hide_address(lua, i);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    const SandboxHooks *hooks = &sandbox_of(lua)->hooks;
    if (hooks->print)
        hooks->print(hooks->owner, lua_tostring(lua, -1));
    return 0;
}

static int set_metatable(lua_State *lua)
{
    static const char *const refused[] = { "__gc", "__mode" };
    for (size_t i = 0; lua_istable(lua, 2) && i < COUNT_OF(refused); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            return luaL_error(lua, "%s cannot be used, since it depends on the garbage collector",
                              refused[i]);
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

static int raw_set(lua_State *lua)
{
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1))
        return luaL_error(lua, "rawset cannot be used on the globals");
    lua_pop(lua, 1);
    return call_original(lua);
}

static uint64_t random_bits(Rng *dice, int count)
{
    enum { AT_ONCE = 16 };
    uint64_t bits = 0;
    for (int have = 0; have < count; have += AT_ONCE)
        bits = bits << AT_ONCE | rng_below(dice, 1 << AT_ONCE);
    return bits;
}

static int random_number(lua_State *lua)
{
    enum { FRACTION_BITS = 48 };
    int count = lua_gettop(lua);
    if (count == 0) {
        double whole = (double)((uint64_t)1 << FRACTION_BITS);
        lua_pushnumber(lua, (double)random_bits(sandbox_dice(lua), FRACTION_BITS) / whole);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    lua_Unsigned span = (lua_Unsigned)high - (lua_Unsigned)low;
    luaL_argcheck(lua, span < UINT32_MAX, count, "interval is too large");
    lua_pushinteger(lua, low + rng_below(sandbox_dice(lua), (uint32_t)span + 1));
    return 1;
}

/* The watchdog must know which thread is running, to stop it and to say where it was. */
static int resume(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTHREAD);
    watchdog_watch(lua_tothread(lua, 1));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    watchdog_watch(lua);
    return status == LUA_OK ? lua_gettop(lua) : lua_error(lua);
}

/* Its upvalues are `resume` and the thread. */
static int resume_wrapped(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_insert(lua, 1);
    int count = call_original(lua);
    return lua_toboolean(lua, 1) ? count - 1 : lua_error(lua);
}

static int wrap(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_State *thread = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, thread, 1);
    lua_pushcclosure(lua, resume_wrapped, 2);
    return 1;
}

static int refuse_use(lua_State *lua)
{
    return luaL_error(lua, "%s is not available: %s", lua_tostring(lua, lua_upvalueindex(1)),
                      lua_tostring(lua, lua_upvalueindex(2)));
}

/* Leaves something that says why, whether it is called or indexed, where Lua would have had nil. */
static void withdraw(lua_State *lua, const char *name, const char *why)
{
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_pushstring(lua, why);
    lua_pushcclosure(lua, refuse_use, 2);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "__call");
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, name);
}

#define NO_OUTSIDE "scripts reach no file, process, socket or clock"
#define NO_BYTECODE                                                                                \
    "code is loaded only from the game's own files, by require, and never as bytecode"

static const struct {
    const char *library;
    const char *name;
    const char *why;
} withdrawn[] = {
    { LUA_GNAME, "io", NO_OUTSIDE },
    { LUA_GNAME, "os", NO_OUTSIDE },
    { LUA_GNAME, "package", NO_OUTSIDE },
    { LUA_GNAME, "debug", "press F2 for the console instead" },
    { LUA_GNAME, "dofile", NO_BYTECODE },
    { LUA_GNAME, "loadfile", NO_BYTECODE },
    { LUA_GNAME, "load", NO_BYTECODE },
    { LUA_GNAME, "collectgarbage", "memory is looked after for you" },
    { LUA_STRLIBNAME, "dump", NO_BYTECODE },
    { LUA_MATHLIBNAME, "randomseed", "the table's dice are seeded for you" },
};

/* Each gets the function named `original` as its upvalue. */
static const struct {
    const char *library;
    const char *name;
    lua_CFunction function;
    const char *original;
} replaced[] = {
    { LUA_GNAME, "pairs", ordering_pairs, "pairs" },
    { LUA_GNAME, "next", ordering_next, "next" },
    { LUA_GNAME, "tostring", to_string, "tostring" },
    { LUA_GNAME, "print", print, "print" },
    { LUA_GNAME, "setmetatable", set_metatable, "setmetatable" },
    { LUA_GNAME, "rawset", raw_set, "rawset" },
    { LUA_GNAME, "require", loading_require, "require" },
    { LUA_TABLIBNAME, "sort", ordering_sort, "sort" },
    { LUA_STRLIBNAME, "format", format, "format" },
    { LUA_MATHLIBNAME, "random", random_number, "random" },
    { LUA_COLIBNAME, "resume", resume, "resume" },
    { LUA_COLIBNAME, "wrap", wrap, "resume" },
};

void library_open(lua_State *lua)
{
    static const luaL_Reg libraries[] = {
        { LUA_GNAME, luaopen_base },       { LUA_COLIBNAME, luaopen_coroutine },
        { LUA_TABLIBNAME, luaopen_table }, { LUA_STRLIBNAME, luaopen_string },
        { LUA_MATHLIBNAME, luaopen_math }, { LUA_UTF8LIBNAME, luaopen_utf8 },
    };
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    for (size_t i = 0; i < COUNT_OF(replaced); i++) {
        lua_getglobal(lua, replaced[i].library);
        lua_getfield(lua, -1, replaced[i].original);
        lua_pushcclosure(lua, replaced[i].function, 1);
        lua_setfield(lua, -2, replaced[i].name);
        lua_pop(lua, 1);
    }
    for (size_t i = 0; i < COUNT_OF(withdrawn); i++) {
        lua_getglobal(lua, withdrawn[i].library);
        withdraw(lua, withdrawn[i].name, withdrawn[i].why);
        lua_pop(lua, 1);
    }
}
