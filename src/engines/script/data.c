/* The working copy of `State`. */
#include "engines/script/data.h"

#include "base/writer.h"
#include "lua/stray.h"
#include "lua/value.h"

/* Its address names `State` in the registry. */
static const char STATE;

void data_open(lua_State *lua)
{
    lua_newtable(lua);
    /* Loading and collecting rely on its having no metamethods. */
    lua_newtable(lua);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    stray_excuse(lua, -1);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &STATE);
    run_set_global(lua, "State");
}

void data_push(lua_State *lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &STATE);
}

/* Pops a value, and removes the key beneath it from `table`, in the course of lua_next. */
static void remove_current(lua_State *lua, int table)
{
    lua_pop(lua, 1);
    lua_pushvalue(lua, -1);
    lua_pushnil(lua);
    lua_rawset(lua, table);
}

void data_empty(lua_State *lua)
{
    data_push(lua);
    int state = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, state);)
        remove_current(lua, state);
    lua_pop(lua, 1);
}

void data_fill_in(lua_State *lua, const Script *script)
{
    data_push(lua);
    int state = lua_gettop(lua);
    luaL_getsubtable(lua, state, "public");
    luaL_getsubtable(lua, state, "private");
    for (Players left = contest_playing(script); left; left &= left - 1) {
        PlayerNumber player = __builtin_ctz(left) + 1;
        if (lua_rawgeti(lua, -1, player) == LUA_TNIL) {
            lua_newtable(lua);
            lua_rawseti(lua, -3, player);
        }
        lua_pop(lua, 1);
    }
    lua_settop(lua, state - 1);
}

void data_load(lua_State *lua, Script *script)
{
    ScriptRules *rules = script->rules;
    Script *before = rules->loaded;
    if (before == script)
        return;
    rules->loaded = NULL;
    if (before && before->is_position) {
        data_collect(lua, rules);
        data_commit(before, NULL);
    }
    data_empty(lua);
    data_push(lua);
    for (size_t i = 0; i < script->data.count; i++)
        value_read_members(lua, buffer_text(&script->data.items[i].text));
    lua_pop(lua, 1);
    data_fill_in(lua, script);
    rules->loaded = script;
}

static bool key_is(lua_State *lua, int index, const char *text)
{
    return lua_type(lua, index) == LUA_TSTRING && strcmp(lua_tostring(lua, index), text) == 0;
}

static bool is_empty(lua_State *lua, int index)
{
    if (!lua_istable(lua, index))
        return false;
    lua_pushnil(lua);
    if (!lua_next(lua, index))
        return true;
    lua_pop(lua, 2);
    return false;
}

void data_check_unused(lua_State *lua)
{
    lua_getglobal(lua, "State");
    data_push(lua);
    if (!lua_rawequal(lua, -1, -2) || !is_empty(lua, lua_gettop(lua)))
        luaL_error(lua, "State is made afresh for each match, so fill it in the function Init");
    lua_pop(lua, 2);
}

static bool others_have_secrets(lua_State *lua, PlayerNumber player)
{
    int parts = lua_gettop(lua);
    for (lua_pushnil(lua); lua_istable(lua, parts) && lua_next(lua, parts); lua_pop(lua, 1)) {
        bool is_own = player > 0 && lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == player;
        if (!is_own && !is_empty(lua, lua_gettop(lua)))
            return true;
    }
    lua_settop(lua, parts);
    return false;
}

bool data_hides_from(lua_State *lua, PlayerNumber player)
{
    data_push(lua);
    int state = lua_gettop(lua);
    bool hides = false;
    for (lua_pushnil(lua); !hides && lua_next(lua, state); lua_settop(lua, state + 1)) {
        hides = key_is(lua, -2, "private") ? others_have_secrets(lua, player)
                                           : !key_is(lua, -2, "public");
    }
    lua_settop(lua, state - 1);
    return hides;
}

/* Pushes the public part, and a private part with only this player's in it. */
static void push_seen(lua_State *lua, PlayerNumber player)
{
    data_push(lua);
    int state = lua_gettop(lua);
    lua_getfield(lua, state, "public");
    lua_newtable(lua);
    if (player > 0 && lua_getfield(lua, state, "private") == LUA_TTABLE) {
        lua_rawgeti(lua, -1, player);
        lua_rawseti(lua, state + 2, player);
    }
    lua_settop(lua, state + 2);
    lua_remove(lua, state);
}

void data_write_seen(lua_State *lua, PlayerNumber player, Buffer *out)
{
    push_seen(lua, player);
    writer_begin(out);
    writer_key(out, "public");
    value_write(lua, -2, "State.public", out);
    writer_key(out, "private");
    value_write(lua, -1, "State.private", out);
    writer_end(out);
    lua_pop(lua, 2);
}

void data_forget_secrets(lua_State *lua, Script *position, PlayerNumber player)
{
    data_free(&position->data);
    position->data = (Data){ 0 };
    data_push(lua);
    push_seen(lua, player);
    data_empty(lua);
    lua_setfield(lua, -3, "private");
    lua_setfield(lua, -2, "public");
    lua_pop(lua, 1);
    data_fill_in(lua, position);
}
