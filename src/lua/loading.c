/* Runs a pack's files and Toybox's own, as text only, and each once. */
#include "base/text.h"
#include "lua/inside.h"
#include "pack/pack_text.h"

#define LOADED "toybox.loaded"

static const char *find_own(const char *path)
{
    const OwnLuaFile *file = own_lua_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    return file->source;
}

static Slice read_source(lua_State *lua, const char *path)
{
    Sandbox *sandbox = sandbox_of(lua);
    bool is_own = text_starts_with(path, OWN_LUA_FOLDER);
    const char *own = is_own ? find_own(path) : NULL;
    if (own)
        return slice_of(own);
    const PackFile *file = is_own ? NULL : pack_file(sandbox->pack, path);
    buffer_clear(&sandbox->source);
    if (!file)
        luaL_error(lua, "there is no file %s", path);
    else if (file->size > 0 && file->data[0] == LUA_SIGNATURE[0])
        luaL_error(lua, "%s:1: this is compiled bytecode, and only source text is accepted", path);
    else if (!pack_text_decode(file, &sandbox->source))
        luaL_error(lua, "%s:1: this is not text", path);
    return buffer_slice(&sandbox->source);
}

/* Lua shortens a long name in its messages, so a syntax error is given the whole one again. */
static void raise_syntax_error(lua_State *lua, const char *path)
{
    const char *message = lua_tostring(lua, -1);
    const char *ending = strstr(message, ".lua:");
    lua_pushfstring(lua, "%s%s", path, ending ? ending + strlen(".lua") : ":1: it is too complex");
    lua_error(lua);
}

static void run_file(lua_State *lua, const char *path)
{
    Slice source = read_source(lua, path);
    const char *name = lua_pushfstring(lua, "@%s", path);
    if (luaL_loadbufferx(lua, source.data, source.size, name, "t") != LUA_OK)
        raise_syntax_error(lua, path);
    lua_remove(lua, -2);
    lua_call(lua, 0, 1);
    if (!lua_isnil(lua, -1))
        return;
    lua_pop(lua, 1);
    lua_pushboolean(lua, true);
}

void sandbox_require(lua_State *lua, const char *path)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LOADED);
    int loaded = lua_gettop(lua);
    int type = lua_getfield(lua, loaded, path);
    if (type == LUA_TLIGHTUSERDATA)
        luaL_error(lua, "%s is required while it is still loading", path);
    if (type == LUA_TNIL) {
        lua_pushlightuserdata(lua, NULL);
        lua_setfield(lua, loaded, path);
        run_file(lua, path);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, loaded, path);
    }
    lua_replace(lua, loaded);
    lua_settop(lua, loaded);
}

/* `cards.deck`, `cards/deck` and `cards/deck.lua` name one file. */
int loading_require(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    if (!text_ends_with(name, ".lua"))
        name = lua_pushfstring(lua, "%s.lua", luaL_gsub(lua, name, ".", "/"));
    sandbox_require(lua, name);
    return 1;
}
